/* One side of the mapping view: the world with the window on it, or the page with the viewport.
 *
 * It emits "edited" when it has changed the board's rectangles, and "pointed" when only its pointer. */
#pragma once

#include <gtk/gtk.h>

#include "tools/board.h"
#include "view/easel.h"

#define BT_TYPE_MAPPING_AREA (bt_mapping_area_get_type())
G_DECLARE_FINAL_TYPE(BtMappingArea, bt_mapping_area, BT, MAPPING_AREA, GtkDrawingArea)

/* The board must outlive the area. */
void bt_mapping_area_attach(BtMappingArea *self, BtBoard *board, BtBoardSide side);

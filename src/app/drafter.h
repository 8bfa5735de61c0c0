/* The drawing of a sheet, for a window that shows it while it changes: a quick one at once, and the whole one
 * from a worker when things have come to rest. */
#pragma once

#include "tools/editor.h"
#include "view/drawing.h"

#include <gtk/gtk.h>

#define BT_TYPE_DRAFTER (bt_drafter_get_type())
G_DECLARE_FINAL_TYPE(BtDrafter, bt_drafter, BT, DRAFTER, GObject)

/* It emits "drawn" when a whole drawing has come. */
BtDrafter *bt_drafter_new(void);
/* True if the drawing has changed since the last call. */
bool bt_drafter_update(BtDrafter *self, const BtEditor *editor, const BtSheet *sheet, const BtTheme *theme);
const BtDrawing *bt_drafter_drawing(BtDrafter *self);

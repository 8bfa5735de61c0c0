/* The canvas pane: a work plane drawn with cairo, with its rulers. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_CANVAS (bt_canvas_get_type())
G_DECLARE_FINAL_TYPE(BtCanvas, bt_canvas, BT, CANVAS, BtPanel)

BtVec2 bt_canvas_size(BtCanvas *self);
/* Call before it is attached. A new canvas is BT_PANE_CANVAS. */
void bt_canvas_set_pane(BtCanvas *self, BtPane pane);
void bt_canvas_show_coordinates(BtCanvas *self, bool shown);
void bt_canvas_open_menu(BtCanvas *self);

/* The viewport pane: the model lit by OpenGL, under the same control points as the canvas. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_VIEWPORT (bt_viewport_get_type())
G_DECLARE_FINAL_TYPE(BtViewport, bt_viewport, BT, VIEWPORT, BtPanel)

BtVec2 bt_viewport_size(BtViewport *self);
void bt_viewport_open_menu(BtViewport *self);

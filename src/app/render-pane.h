/* The render pane: the ray-traced picture, which follows every edit. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_RENDER_PANE (bt_render_pane_get_type())
G_DECLARE_FINAL_TYPE(BtRenderPane, bt_render_pane, BT, RENDER_PANE, BtPanel)

BtVec2 bt_render_pane_size(BtRenderPane *self);

/* The inspector's section for the selection's place and size, and for stacking transforms. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_TRANSFORM_PANEL (bt_transform_panel_get_type())
G_DECLARE_FINAL_TYPE(BtTransformPanel, bt_transform_panel, BT, TRANSFORM_PANEL, BtPanel)

bool bt_transform_panel_is_unfolded(BtTransformPanel *self);
void bt_transform_panel_unfold(BtTransformPanel *self, bool unfolded);

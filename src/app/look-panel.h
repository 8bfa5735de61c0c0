/* The inspector's sections on how the whole model is rendered and shaded. They show while no object is
 * selected. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_LOOK_PANEL (bt_look_panel_get_type())
G_DECLARE_FINAL_TYPE(BtLookPanel, bt_look_panel, BT, LOOK_PANEL, BtPanel)

/* Opens the sections on the lighting model and on shading, and folds the others. */
void bt_look_panel_open_shading(BtLookPanel *self);

/* The inspector's length, area, volume and centroid: of the selection, or else of the model. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_MEASURES_PANEL (bt_measures_panel_get_type())
G_DECLARE_FINAL_TYPE(BtMeasuresPanel, bt_measures_panel, BT, MEASURES_PANEL, BtPanel)

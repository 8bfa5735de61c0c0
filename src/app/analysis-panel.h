/* The inspector's section on a shape's quality. It also keeps the editor's overlays up to date. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_ANALYSIS_PANEL (bt_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(BtAnalysisPanel, bt_analysis_panel, BT, ANALYSIS_PANEL, BtPanel)

void bt_analysis_panel_open(BtAnalysisPanel *self);

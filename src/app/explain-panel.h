/* The Explain panel: the settings of a topic, and its numbers. It shows while the editor has a topic. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_EXPLAIN_PANEL (bt_explain_panel_get_type())
G_DECLARE_FINAL_TYPE(BtExplainPanel, bt_explain_panel, BT, EXPLAIN_PANEL, BtPanel)

/* The one that it was last open on. */
BtTopic bt_explain_panel_topic(BtExplainPanel *self);
void bt_explain_panel_pause(BtExplainPanel *self);

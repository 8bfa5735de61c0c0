/* The table of points, beside the panes. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_POINT_TABLE_PANEL (bt_point_table_panel_get_type())
G_DECLARE_FINAL_TYPE(BtPointTablePanel, bt_point_table_panel, BT, POINT_TABLE_PANEL, BtPanel)

/* Opens or closes the table. In a narrow window it borrows the room of `side_bar` meanwhile. */
void bt_point_table_panel_toggle(BtPointTablePanel *self, GtkWidget *side_bar);

/* One named view in a pane's menu, to recall, rename or delete. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_NAMED_VIEW_ROW (bt_named_view_row_get_type())
G_DECLARE_FINAL_TYPE(BtNamedViewRow, bt_named_view_row, BT, NAMED_VIEW_ROW, GtkBox)

GtkWidget *bt_named_view_row_new(BtEditor *editor, const BtRecord *view);

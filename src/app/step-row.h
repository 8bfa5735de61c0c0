/* One place in the Transform panel's stack: its step's summary and buttons, and its form while it is open. */
#pragma once

#include <gtk/gtk.h>

#include "tools/transform-stack.h"

#define BT_TYPE_STEP_ROW (bt_step_row_get_type())
G_DECLARE_FINAL_TYPE(BtStepRow, bt_step_row, BT, STEP_ROW, GtkBox)

GtkWidget *bt_step_row_new(BtEditor *editor, int index);
/* It hides while the stack has no step in its place. */
void bt_step_row_update(BtStepRow *self);

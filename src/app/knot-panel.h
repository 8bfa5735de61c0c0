/* The knot strip, along the bottom of the panes. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_KNOT_PANEL (bt_knot_panel_get_type())
G_DECLARE_FINAL_TYPE(BtKnotPanel, bt_knot_panel, BT, KNOT_PANEL, BtPanel)

/* Gives it the keyboard, or tells the user what to select. */
void bt_knot_panel_focus(BtKnotPanel *self);
GtkWidget *bt_knot_panel_line(BtKnotPanel *self, BtDirection direction);

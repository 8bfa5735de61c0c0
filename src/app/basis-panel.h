/* The plot of the basis functions, under the panes. */
#pragma once

#include "app/knot-panel.h"

#define BT_TYPE_BASIS_PANEL (bt_basis_panel_get_type())
G_DECLARE_FINAL_TYPE(BtBasisPanel, bt_basis_panel, BT, BASIS_PANEL, BtPanel)

/* The plots line up with the strip's knots. While they show, `panes` gives up the room for both. */
void bt_basis_panel_stand_on(BtBasisPanel *self, BtKnotPanel *strip, GtkWidget *panes);

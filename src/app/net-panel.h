/* The inspector's buttons for selecting and moving in a surface's net. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_NET_PANEL (bt_net_panel_get_type())
G_DECLARE_FINAL_TYPE(BtNetPanel, bt_net_panel, BT, NET_PANEL, BtPanel)

/* The line that says what the tool expects, and where the pointer is. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_STATUS_BAR (bt_status_bar_get_type())
G_DECLARE_FINAL_TYPE(BtStatusBar, bt_status_bar, BT, STATUS_BAR, BtPanel)

/* Lists what the mouse does, and the keys of the command table. */
#pragma once

#include <adwaita.h>

#define BT_TYPE_SHORTCUTS_WINDOW (bt_shortcuts_window_get_type())
G_DECLARE_FINAL_TYPE(BtShortcutsWindow, bt_shortcuts_window, BT, SHORTCUTS_WINDOW, AdwWindow)

void bt_shortcuts_window_show(GtkWindow *parent);

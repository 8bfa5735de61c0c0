/* The window in which the preferences are chosen. It only writes the settings, which every editor follows. */
#pragma once

#include <adwaita.h>

#define BT_TYPE_PREFERENCES_WINDOW (bt_preferences_window_get_type())
G_DECLARE_FINAL_TYPE(BtPreferencesWindow, bt_preferences_window, BT, PREFERENCES_WINDOW, AdwWindow)

void bt_preferences_window_show(GtkWindow *parent);

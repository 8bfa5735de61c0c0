#pragma once

#include <gtk/gtk.h>

/* Lists the keys of the command table and what the mouse does. */
void bt_shortcuts_window_show(GtkWindow *parent);

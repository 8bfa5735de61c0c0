#pragma once

#include <gtk/gtk.h>

/* Opens the manual in the user's browser. */
void bt_help_show(GtkWindow *parent);

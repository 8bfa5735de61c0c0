/* The desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

void bt_recent_add(GFile *file, bool native);
/* Keeps `menu` filled with the files last used in Batten, for as long as the menu lives. */
void bt_recent_keep_menu(GMenu *menu);

/* The main window: one editor, and the panels that show it. */
#pragma once

#include <adwaita.h>

#define BT_TYPE_MAIN_WINDOW (bt_main_window_get_type())
G_DECLARE_FINAL_TYPE(BtMainWindow, bt_main_window, BT, MAIN_WINDOW, AdwApplicationWindow)

/* It starts on the welcome page. */
BtMainWindow *bt_main_window_new(GtkApplication *application);
/* Asks about unsaved work first. If the file is bad, says why and leaves the open document as it is. */
void bt_main_window_open(BtMainWindow *self, GFile *file);

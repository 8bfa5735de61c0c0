/* The menus and the tool bar, made from the command table. */
#pragma once

#include <gtk/gtk.h>

#include "geom/vec.h"

GMenuModel *bt_main_menu_new(void);
/* Opens the context menu at a pixel of `over`. `parent` holds it and must have a layout manager. */
void bt_context_menu_open(GtkWidget *parent, GtkWidget *over, BtVec2 pixel);
/* A button for each tool and for each thing that can be added. */
void bt_tool_bar_fill(GtkBox *bar);

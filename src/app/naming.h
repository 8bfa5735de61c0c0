/* Names for screen readers, where a template cannot give them. */
#pragma once

#include <gtk/gtk.h>

void bt_widget_name(GtkWidget *widget, const char *name);
/* Some of GTK's controls give the focus to an inner part that has no name. This names those within `widget`,
 * and the dividers. */
void bt_widget_name_parts(GtkWidget *widget);

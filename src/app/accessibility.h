/* What screen readers and the keyboard need, where a template cannot give it. */
#pragma once

#include <gtk/gtk.h>

void bt_widget_name(GtkWidget *widget, const char *name);
/* Mends GTK's own controls within `widget`, some of which give the focus to a part that has no name. */
void bt_widget_make_accessible(GtkWidget *widget);
/* Names each button within a stock dialog after its text or its tooltip. Left to GTK 4.8, they are read as
 * "_Save Save" or "GtkImage". */
void bt_widget_name_buttons(GtkWidget *widget);

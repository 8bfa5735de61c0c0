/* The colour of a widget's text, for those that draw their own. */
#pragma once

#include <gtk/gtk.h>

#include "view/theme.h"

static inline BtColor bt_widget_ink(GtkWidget *widget)
{
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    return (BtColor){color.red, color.green, color.blue, color.alpha};
}

#include "app/tooltips.h"

#include <gtk/gtk.h>

enum {
    LINE_LENGTH = 70
};

static void widen(GtkLabel *label)
{
    gtk_label_set_max_width_chars(label, LINE_LENGTH);
}

/* GTK keeps its tooltips' label to itself, so this watches for it among all widgets. */
static gboolean on_realize(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint n_values,
                           const GValue *values, G_GNUC_UNUSED gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (!GTK_IS_LABEL(widget) ||
        !g_str_equal(gtk_widget_get_css_name(GTK_WIDGET(gtk_widget_get_native(widget))), "tooltip"))
        return TRUE;
    g_signal_handlers_disconnect_by_func(widget, widen, NULL);
    g_signal_connect(widget, "notify::max-width-chars", G_CALLBACK(widen), NULL);
    widen(GTK_LABEL(widget));
    return TRUE;
}

void bt_tooltips_widen(void)
{
    GTypeClass *widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
    g_type_class_unref(widget_class);
}

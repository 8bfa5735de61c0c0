#include "app/popover.h"

static void remove_popover(gpointer held)
{
    g_autoptr(GtkWidget) popover = held;
    gtk_widget_unparent(popover);
}

/* A menu's action runs after the menu closes, and needs it still in the window. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_once(remove_popover, g_object_ref(popover));
}

void bt_popover_show_once(GtkPopover *popover, GtkWidget *parent)
{
    gtk_widget_set_parent(GTK_WIDGET(popover), parent);
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}

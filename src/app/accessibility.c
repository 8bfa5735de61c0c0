#include "app/accessibility.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void bt_widget_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void name_after(GtkWidget *widget, GtkWidget *label)
{
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL,
                                   -1);
}

/* The inner button takes the focus. GTK 4.8 reads its own description, and newer GTK its parent's. */
static void tell_choice(GtkDropDown *drop_down)
{
    GtkStringObject *choice = gtk_drop_down_get_selected_item(drop_down);
    GtkWidget *parts[] = {GTK_WIDGET(drop_down), gtk_widget_get_first_child(GTK_WIDGET(drop_down))};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_accessible_update_property(GTK_ACCESSIBLE(parts[i]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       choice ? gtk_string_object_get_string(choice) : "", -1);
}

void bt_widget_make_accessible(GtkWidget *widget)
{
    if (GTK_IS_DROP_DOWN(widget)) {
        /* Newer GTK names it after its choice, which hides what is being chosen. */
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        name_after(gtk_widget_get_first_child(widget), widget);
        g_signal_connect(widget, "notify::selected-item", G_CALLBACK(tell_choice), NULL);
        tell_choice(GTK_DROP_DOWN(widget));
    } else if (ADW_IS_SPLIT_BUTTON(widget)) {
        bt_widget_name(gtk_widget_get_last_child(widget),
                       adw_split_button_get_dropdown_tooltip(ADW_SPLIT_BUTTON(widget)));
    } else if (GTK_IS_PANED(widget)) {
        bt_widget_name(widget, _("Divider"));
    } else if (GTK_IS_EXPANDER(widget)) {
        const char *label = gtk_expander_get_label(GTK_EXPANDER(widget));
        if (label)
            bt_widget_name(widget, label);
        /* GTK 4.8 would send Tab into the folded content, which is in no window. */
        g_object_bind_property(widget, "expanded", gtk_expander_get_child(GTK_EXPANDER(widget)), "can-focus",
                               G_BINDING_SYNC_CREATE);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        bt_widget_make_accessible(child);
}

void bt_widget_name_buttons(GtkWidget *widget)
{
    GtkWidget *face = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;
    const char *name =
        GTK_IS_LABEL(face) ? gtk_label_get_text(GTK_LABEL(face)) : gtk_widget_get_tooltip_text(widget);
    if (face && name) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        bt_widget_name(widget, name);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        bt_widget_name_buttons(child);
}

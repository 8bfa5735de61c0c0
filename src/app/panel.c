#include "app/panel.h"

typedef struct {
    BtEditor *editor;
} BtPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BtPanel, bt_panel, GTK_TYPE_BOX)

static void bt_panel_class_init(G_GNUC_UNUSED BtPanelClass *class)
{
}

static void bt_panel_init(G_GNUC_UNUSED BtPanel *panel)
{
}

void bt_panel_attach(BtPanel *panel, BtEditor *editor)
{
    BtPanelPrivate *private = bt_panel_get_instance_private(panel);
    private->editor = editor;
    if (BT_PANEL_GET_CLASS(panel)->attached)
        BT_PANEL_GET_CLASS(panel)->attached(panel);
}

BtEditor *bt_panel_editor(BtPanel *panel)
{
    const BtPanelPrivate *private = bt_panel_get_instance_private(panel);
    return private->editor;
}

void bt_panel_changed(BtPanel *panel, BtChange change)
{
    BT_PANEL_GET_CLASS(panel)->changed(panel, change);
}

void bt_widget_describe(GtkWidget *widget, const char *name, const char *tooltip)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_tooltip_text(widget, tooltip);
}

GtkWidget *bt_clear_button_new(const char *name)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(button, "slim");
    bt_widget_describe(button, name, name);
    return button;
}

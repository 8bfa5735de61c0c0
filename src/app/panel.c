#include "app/panel.h"

#include "app/accessibility.h"

typedef struct {
    BtEditor *editor;
    BtChange missed; /* while its side of the window was folded away */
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

void bt_panel_follow(BtPanel *panel, BtChange change, bool is_folded)
{
    BtPanelPrivate *private = bt_panel_get_instance_private(panel);
    BtChange all = private->missed | change;
    private->missed = is_folded && !BT_PANEL_GET_CLASS(panel)->works_unseen ? all : 0;
    if (all && !private->missed)
        bt_panel_changed(panel, all);
}

void bt_widget_describe(GtkWidget *widget, const char *name, const char *tooltip)
{
    bt_widget_name(widget, name);
    /* Setting one asks the display server where the pointer is. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), tooltip) != 0)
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

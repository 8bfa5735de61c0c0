#include "app/net-panel.h"

#include "geom/closure.h"
#include "tools/net-selection.h"

struct _BtNetPanel {
    BtPanel parent;
    GtkWidget *lines, *moves, *about_axis;
};

G_DEFINE_FINAL_TYPE(BtNetPanel, bt_net_panel, BT_TYPE_PANEL)

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    BtNetPanel *self = BT_NET_PANEL(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtSurface *surface = bt_editor_only_surface(editor);
    bool has_points = bt_editor_edits_net(editor);
    gtk_widget_set_visible(GTK_WIDGET(self), (surface || has_points) && bt_editor_is_selecting(editor));
    gtk_widget_set_visible(self->lines, has_points);
    gtk_widget_set_visible(self->moves, has_points);
    gtk_widget_set_visible(self->about_axis,
                           has_points && surface &&
                               (bt_surface_is_closed(surface, BT_U) || bt_surface_is_closed(surface, BT_V)));
}

static void bt_net_panel_class_init(BtNetPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/net-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtNetPanel, lines);
    gtk_widget_class_bind_template_child(widget_class, BtNetPanel, moves);
    gtk_widget_class_bind_template_child(widget_class, BtNetPanel, about_axis);
}

static void bt_net_panel_init(BtNetPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

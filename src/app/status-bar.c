#include "app/status-bar.h"

#include <glib/gi18n.h>

struct _BtStatusBar {
    BtPanel parent;
    GtkLabel *hint, *position;
};

G_DEFINE_FINAL_TYPE(BtStatusBar, bt_status_bar, BT_TYPE_PANEL)

static void show_position(BtStatusBar *self, const BtEditor *editor)
{
    g_autoptr(GString) text = g_string_new(NULL);
    BtVec3 place;
    if (editor->has_pointer && editor->pointer.pane == BT_PANE_CANVAS &&
        bt_pointer_place(&editor->pointer, &place)) {
        BtPlaneAxes axes = bt_plane_axes(editor->views.plane);
        int decimals = (int)MAX(0, -floor(log10(editor->pointer.projection.pixel)));
        g_string_printf(text, "%c %.*f   %c %.*f %s", 'x' + axes.right, decimals,
                        bt_vec3_get(place, axes.right), 'x' + axes.up, decimals, bt_vec3_get(place, axes.up),
                        bt_units_choices[editor->scene->document->units].word);
    }
    gtk_label_set_text(self->position, text->str);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtStatusBar *self = BT_STATUS_BAR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    bool in_render = editor->has_pointer && editor->pointer.pane == BT_PANE_RENDER && !editor->tool->busy;
    const char *hint = in_render ? _("Drag to orbit · Shift-drag pans · The wheel zooms")
                                 : editor->tool->class->hint(editor->tool);
    if (!g_str_equal(hint, gtk_label_get_text(self->hint)))
        gtk_label_set_text(self->hint, hint);
    if (change & BT_CHANGED_POINTER)
        show_position(self, editor);
}

static void bt_status_bar_class_init(BtStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, hint);
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, position);
}

static void bt_status_bar_init(BtStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/named-view-row.h"

#include <glib/gi18n.h>

#include "app/editable.h"
#include "tools/view-commands.h"

struct _BtNamedViewRow {
    GtkBox parent;
    GtkWidget *recall, *entry;
    GtkLabel *name, *kind;
    BtEditor *editor;
};

G_DEFINE_FINAL_TYPE(BtNamedViewRow, bt_named_view_row, GTK_TYPE_BOX)

GtkWidget *bt_named_view_row_new(BtEditor *editor, const BtRecord *view)
{
    BtNamedViewRow *self = g_object_new(BT_TYPE_NAMED_VIEW_ROW, NULL);
    const char *name = bt_record_word(view, "id");
    BtView named = bt_named_view_get(view);
    self->editor = editor;
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->kind, named.is_camera ? _("Camera") : _(bt_plane_choices[named.plane].label));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->recall), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->recall), "win.named-view");
    bt_widget_describe(self->recall, name, NULL);
    return GTK_WIDGET(self);
}

static void show_entry(BtNamedViewRow *self, bool shown)
{
    gtk_widget_set_visible(self->entry, shown);
    gtk_widget_set_visible(self->recall, !shown);
    gtk_widget_grab_focus(shown ? self->entry : self->recall);
}

/* An edit replaces the rows, so this and on_delete() work from copies and touch nothing after it. */
static void on_renamed(BtNamedViewRow *self)
{
    g_autofree char *name = g_strdup(gtk_label_get_text(self->name));
    g_autofree char *new_name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    show_entry(self, false);
    if (*new_name)
        bt_editor_rename_view(self->editor, name, new_name);
}

static void on_rename(BtNamedViewRow *self)
{
    if (gtk_widget_get_visible(self->entry)) {
        on_renamed(self);
        return;
    }
    bt_editable_set_text(GTK_EDITABLE(self->entry), gtk_label_get_text(self->name));
    show_entry(self, true);
}

static void on_delete(BtNamedViewRow *self)
{
    g_autofree char *name = g_strdup(gtk_label_get_text(self->name));
    bt_editor_delete_view(self->editor, name);
}

static void bt_named_view_row_class_init(BtNamedViewRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/named-view-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BtNamedViewRow, recall);
    gtk_widget_class_bind_template_child(widget_class, BtNamedViewRow, entry);
    gtk_widget_class_bind_template_child(widget_class, BtNamedViewRow, name);
    gtk_widget_class_bind_template_child(widget_class, BtNamedViewRow, kind);
    gtk_widget_class_bind_template_callback(widget_class, on_rename);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void bt_named_view_row_init(BtNamedViewRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

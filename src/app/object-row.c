#include "app/object-row.h"

#include <glib/gi18n.h>

#include "tools/commands.h"

struct _BtObjectRow {
    BtPanel parent;
    GtkImage *icon;
    GtkLabel *name;
    GtkWidget *entry, *lock, *eye;
    char *id;
};

G_DEFINE_FINAL_TYPE(BtObjectRow, bt_object_row, BT_TYPE_PANEL)

static const BtItem *item_of(BtObjectRow *self)
{
    return self->id ? bt_scene_find(bt_panel_editor(BT_PANEL(self))->committed, self->id) : NULL;
}

static void show_switch(GtkWidget *button, bool on, const char *icon, const char *action, const char *id)
{
    /* Translators: what a button does and to which object, as in "Hide lid". */
    g_autofree char *name = g_strdup_printf(C_("action on object", "%s %s"), action, id);
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    bt_widget_describe(button, name, action);
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "on");
}

static void changed(BtPanel *panel, G_GNUC_UNUSED BtChange change)
{
    BtObjectRow *self = BT_OBJECT_ROW(panel);
    const BtItem *item = item_of(self);
    if (!item)
        return;
    const BtObject *object = item->result->object;
    bool hidden = bt_record_flag(object->fields, "hidden"), locked = bt_record_flag(object->fields, "locked");
    gtk_image_set_from_icon_name(self->icon, object->type->icon);
    gtk_label_set_text(self->name, self->id);
    gtk_widget_set_opacity(GTK_WIDGET(self->name), item->hidden ? 0.5 : 1);
    show_switch(self->eye, hidden, hidden ? "bt-hidden-symbolic" : "bt-visible-symbolic",
                hidden ? _("Show") : _("Hide"), self->id);
    show_switch(self->lock, locked, locked ? "bt-locked-symbolic" : "bt-unlocked-symbolic",
                locked ? _("Unlock") : _("Lock"), self->id);
}

/* On a selected row it switches the whole selection. */
static void on_switch(BtObjectRow *self, GtkWidget *button)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    const char *field = button == self->eye ? "hidden" : "locked";
    g_autoptr(BtValue) value =
        bt_record_flag(item_of(self)->result->object->fields, field) ? NULL : bt_value_new_number(true);
    g_auto(BtCall) call = bt_selection_find(editor->selection, self->id) ? bt_call("set", editor->selection)
                                                                         : bt_call_on("set", self->id);
    bt_call_add_field(&call, bt_schema_find(&bt_object_schema, field), value);
    bt_editor_finish_tool(editor);
    bt_editor_commit(editor, &call, NULL);
}

static void show_entry(BtObjectRow *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->name), !shown);
    gtk_widget_set_visible(self->lock, !shown);
    gtk_widget_set_visible(self->eye, !shown);
    if (!shown && gtk_widget_get_focus_child(GTK_WIDGET(self)) == self->entry)
        gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(self)));
    gtk_widget_set_visible(self->entry, shown);
}

static bool is_renaming(BtObjectRow *self)
{
    return !gtk_widget_get_visible(GTK_WIDGET(self->name));
}

void bt_object_row_rename(BtObjectRow *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), self->id);
    show_entry(self, true);
    gtk_widget_grab_focus(self->entry);
}

static void on_name_entered(BtObjectRow *self)
{
    if (!is_renaming(self))
        return;
    g_autofree char *new_id = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    g_autofree char *id = g_strdup(self->id);
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    show_entry(self, false);
    if (*new_id)
        bt_editor_rename(editor, id, new_id);
}

static gboolean on_key(BtObjectRow *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    show_entry(self, false);
    return GDK_EVENT_STOP;
}

void bt_object_row_set_id(BtObjectRow *self, const char *id)
{
    show_entry(self, false);
    g_free(self->id);
    self->id = g_strdup(id);
    changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

const char *bt_object_row_id(BtObjectRow *self)
{
    return self->id;
}

static void finalize(GObject *object)
{
    g_free(BT_OBJECT_ROW(object)->id);
    G_OBJECT_CLASS(bt_object_row_parent_class)->finalize(object);
}

static void bt_object_row_class_init(BtObjectRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/object-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, icon);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, name);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, entry);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, lock);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, eye);
    gtk_widget_class_bind_template_callback(widget_class, on_switch);
    gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void bt_object_row_init(BtObjectRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

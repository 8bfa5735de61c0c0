#include "app/object-row.h"

#include <glib/gi18n.h>

#include "app/editable.h"
#include "tools/commands.h"
#include "tools/construction-tool.h"
#include "tools/describe.h"
#include "tools/lineage.h"

#define INDENT 12
#define DEEPEST_INDENT 4
#define FOLD_WIDTH 14

struct _BtObjectRow {
    BtPanel parent;
    GtkImage *icon;
    GtkLabel *name, *count;
    GtkWidget *expander, *entry, *lock, *eye;
    const BtObjectTree *tree;
    char *id;
};

G_DEFINE_FINAL_TYPE(BtObjectRow, bt_object_row, BT_TYPE_PANEL)

static const BtItem *item_of(BtObjectRow *self)
{
    return self->id ? bt_scene_find(bt_panel_editor(BT_PANEL(self))->committed, self->id) : NULL;
}

static void describe(GtkWidget *button, const char *icon, const char *action, const char *id,
                     const char *tooltip)
{
    /* Translators: what a button does and to which object, as in "Hide lid". */
    g_autofree char *name = g_strdup_printf(C_("action on object", "%s %s"), action, id);
    if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(button)), icon) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    bt_widget_describe(button, name, tooltip);
}

typedef struct {
    const char *icon_off, *icon_on, *turn_on, *turn_off, *by_group;
} Switch;

/* `in_force` is also true where only a group's switch is on. */
static void show_switch(BtObjectRow *self, GtkWidget *button, Switch looks, bool own, bool in_force)
{
    const char *action = own ? looks.turn_off : looks.turn_on;
    describe(button, in_force ? looks.icon_on : looks.icon_off, action, self->id,
             own == in_force ? action : looks.by_group);
    (in_force ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "on");
    gtk_widget_set_sensitive(button, own == in_force);
}

static void show_place(BtObjectRow *self, const BtObject *object)
{
    int index = bt_document_find(self->tree->document, self->id);
    BtTreePlace place = index < 0 ? (BtTreePlace){0} : self->tree->places[index];
    /* A construction has a fold as well as an icon, and its inputs' icons must stand to the right of that. */
    bool is_last_input =
        place.depth > 0 && place.n_members == 0 && self->tree->document->objects[place.holder]->n_inputs > 0;
    gtk_widget_set_margin_start(GTK_WIDGET(self),
                                INDENT * MIN(place.depth, DEEPEST_INDENT) + (is_last_input ? FOLD_WIDTH : 0));
    gtk_widget_set_visible(GTK_WIDGET(self->icon), place.n_members == 0 || object->type != &bt_group_type);
    (object->n_inputs > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->expander, "narrow");
    gtk_widget_set_visible(self->expander, place.n_members > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->count), place.folded);
    if (place.n_members == 0)
        return;
    g_autofree char *count = g_strdup_printf("%d", place.n_members);
    const char *action = place.folded ? _("Unfold") : _("Fold");
    gtk_label_set_text(self->count, count);
    describe(self->expander, place.folded ? "pan-end-symbolic" : "pan-down-symbolic", action, self->id,
             action);
}

static void changed(BtPanel *panel, G_GNUC_UNUSED BtChange change)
{
    BtObjectRow *self = BT_OBJECT_ROW(panel);
    const BtItem *item = item_of(self);
    if (!item)
        return;
    const BtObject *object = item->result->object;
    const char *icon = item->result->failure ? "bt-failed-symbolic" : object->type->icon;
    if (g_strcmp0(gtk_image_get_icon_name(self->icon), icon) != 0)
        gtk_image_set_from_icon_name(self->icon, icon);
    (item->result->failure ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self),
                                                                                     "failed");
    (bt_tool_has_picked(bt_panel_editor(panel)->tool, self->id)
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class)(GTK_WIDGET(self), "picked");
    if (!g_str_equal(gtk_label_get_text(self->name), self->id))
        gtk_label_set_text(self->name, self->id);
    gtk_widget_set_opacity(GTK_WIDGET(self->name), item->hidden ? 0.5 : 1);
    show_place(self, object);
    show_switch(self, self->eye,
                (Switch){"bt-visible-symbolic", "bt-hidden-symbolic", _("Hide"), _("Show"),
                         _("Hidden with its group")},
                object->hidden, item->hidden);
    show_switch(self, self->lock,
                (Switch){"bt-unlocked-symbolic", "bt-locked-symbolic", _("Lock"), _("Unlock"),
                         _("Locked with its group")},
                object->locked, item->locked);
}

static gboolean query_tooltip(GtkWidget *widget, G_GNUC_UNUSED int x, G_GNUC_UNUSED int y,
                              G_GNUC_UNUSED gboolean keyboard, GtkTooltip *tooltip)
{
    const BtItem *item = item_of(BT_OBJECT_ROW(widget));
    if (!item)
        return FALSE;
    const BtScene *scene = bt_panel_editor(BT_PANEL(widget))->committed;
    const BtObject *object = item->result->object;
    g_autofree char *inputs = bt_object_inputs_text(object);
    g_autofree char *dependants = bt_scene_dependants_text(scene, object->id);
    g_autofree char *failure =
        item->result->failure ? bt_describe_building(item->result, scene->document->units) : NULL;
    g_autoptr(GString) text = g_string_new(object->id);
    g_string_append_printf(text, " · %s", _(object->type->label));
    if (inputs)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Made from %s"), inputs);
    if (dependants)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Input of %s"), dependants);
    if (failure)
        g_string_append_printf(text, "\n%s", failure);
    gtk_tooltip_set_text(tooltip, text->str);
    return inputs || dependants || failure;
}

static void on_fold(BtObjectRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "tree.fold", "s", self->id);
}

/* On a selected row it switches the whole selection. */
static void on_switch(BtObjectRow *self, GtkWidget *button)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    const char *field = button == self->eye ? "hidden" : "locked";
    g_autoptr(BtValue) value =
        bt_record_flag(item_of(self)->result->object->fields, field) ? NULL : bt_value_new_number(true);
    g_auto(BtOpCall) call = bt_selection_find(editor->selection, self->id)
                                ? bt_op_call("set", editor->selection)
                                : bt_op_call_on("set", self->id);
    bt_op_call_add_field(&call, bt_schema_find(&bt_object_schema, field), value);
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
    bt_editable_set_text(GTK_EDITABLE(self->entry), self->id);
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

void bt_object_row_set_id(BtObjectRow *self, const BtObjectTree *tree, const char *id)
{
    self->tree = tree;
    show_entry(self, false);
    g_free(self->id);
    self->id = g_strdup(id);
    changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

const char *bt_object_row_id(BtObjectRow *self)
{
    return self->id;
}

const char *bt_object_row_id_at(GtkWidget *list, double x, double y)
{
    for (int above = 0; above < 2; above++) {
        GtkWidget *widget = gtk_widget_pick(list, x, y - above, GTK_PICK_INSENSITIVE);
        for (; widget && widget != list; widget = gtk_widget_get_parent(widget))
            if (BT_IS_OBJECT_ROW(gtk_widget_get_first_child(widget)))
                return BT_OBJECT_ROW(gtk_widget_get_first_child(widget))->id;
    }
    return NULL;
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
    widget_class->query_tooltip = query_tooltip;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/object-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, icon);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, name);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, entry);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, lock);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, eye);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, expander);
    gtk_widget_class_bind_template_child(widget_class, BtObjectRow, count);
    gtk_widget_class_bind_template_callback(widget_class, on_fold);
    gtk_widget_class_bind_template_callback(widget_class, on_switch);
    gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void bt_object_row_init(BtObjectRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

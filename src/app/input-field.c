#include "app/input-field.h"

#include <glib/gi18n.h>

#include "app/panel.h"
#include "tools/input-list.h"

/* A longer list would take the inspector for itself. */
#define MOST_ROWS 24

struct _BtInputField {
    GtkBox parent;
    const BtParam *param;
    BtValue *value;
    bool built;
};

G_DEFINE_FINAL_TYPE(BtInputField, bt_input_field, GTK_TYPE_BOX)

static void emit_list(BtInputField *self, const GArray *references)
{
    g_autoptr(BtValue) value = bt_input_list_value(references);
    g_signal_emit_by_name(self, "edited", value);
}

static void remove_input(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *target)
{
    BtInputField *self = BT_INPUT_FIELD(widget);
    g_autoptr(GArray) references = bt_input_list(self->value);
    g_array_remove_index(references, g_variant_get_int32(target));
    emit_list(self, references);
}

static void raise_input(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *target)
{
    BtInputField *self = BT_INPUT_FIELD(widget);
    int index = g_variant_get_int32(target);
    BtReference raised = bt_value_reference(self->value, index);
    g_autoptr(GArray) references = bt_input_list(self->value);
    g_array_remove_index(references, index);
    g_array_insert_val(references, index - 1, raised);
    emit_list(self, references);
}

static void add_button(GtkWidget *row, GtkWidget *button, const char *action, GVariant *target)
{
    g_object_set(button, "has-frame", FALSE, "focus-on-click", FALSE, "action-target", target, "action-name",
                 action, NULL);
    gtk_box_append(GTK_BOX(row), button);
}

static GtkWidget *icon_button(const char *icon, const char *action, const char *subject)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    g_autofree char *name = g_strdup_printf(C_("action on object", "%s %s"), action, subject);
    bt_widget_describe(button, name, action);
    return button;
}

static GtkWidget *text_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1,
                        "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
}

static GtkWidget *text_button(const char *text, const char *name, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", text_new(text), NULL);
    gtk_widget_add_css_class(button, "name");
    bt_widget_describe(button, name, tooltip);
    return button;
}

static GtkWidget *append_row(BtInputField *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(self), row);
    return row;
}

static void append_reference(BtInputField *self, int index, bool picking)
{
    const BtParam *param = self->param;
    BtReference reference = bt_value_reference(self->value, index);
    g_autofree char *text = bt_reference_text(reference);
    GtkWidget *row = append_row(self);
    if (picking) {
        gtk_box_append(GTK_BOX(row), text_new(text));
        gtk_widget_set_margin_start(row, 6);
    } else {
        g_autofree char *name = g_strdup_printf(_("Go to %s"), text);
        add_button(row, text_button(text, name, name), "win.go-to-object",
                   g_variant_new_string(reference.id));
    }
    if (index > 0)
        add_button(row, icon_button("bt-raise-symbolic", _("Move Up"), text), "input.raise",
                   g_variant_new_int32(index));
    int least = param->presence == BT_PRESENCE_REQUIRED ? MAX(1, (int)param->min) : 0;
    if (picking || self->value->count > least)
        add_button(row, icon_button("bt-remove-symbolic", _("Take Out"), text), "input.remove",
                   g_variant_new_int32(index));
    if (param->layout == BT_LAYOUT_ONE)
        add_button(row, icon_button("bt-select-symbolic", _("Pick Another"), _(param->label)),
                   "win.pick-input", g_variant_new_string(param->name));
}

static void append_invitation(BtInputField *self, int count)
{
    static const char *const firsts[] = {[BT_INPUT_CURVES] = N_("Pick a curve or edge…"),
                                         [BT_INPUT_SURFACES] = N_("Pick a surface…"),
                                         [BT_INPUT_SPLINES] = N_("Pick a curve or surface…")};
    g_autofree char *text = count > MOST_ROWS
                                ? g_strdup_printf(_("%d more · Add or take out…"), count - MOST_ROWS)
                                : g_strdup(count > 0 ? _("Add or take out…") : _(firsts[self->param->input]));
    g_autofree char *name = g_strdup_printf(_("Pick %s"), _(self->param->label));
    GtkWidget *button = text_button(text, name, _("Click in a pane or in the object list"));
    gtk_widget_add_css_class(gtk_button_get_child(GTK_BUTTON(button)), "dim-label");
    add_button(append_row(self), button, "win.pick-input", g_variant_new_string(self->param->name));
}

void bt_input_field_show(BtInputField *self, const BtValue *value, bool picking)
{
    if (self->built && bt_value_equal(value, self->value))
        return;
    g_clear_pointer(&self->value, bt_value_unref);
    self->value = value ? bt_value_ref(value) : NULL;
    self->built = true;
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), row);
    int count = value ? value->count : 0;
    for (int i = 0; i < MIN(count, MOST_ROWS); i++)
        append_reference(self, i, picking);
    if (count == 0 || self->param->layout != BT_LAYOUT_ONE)
        append_invitation(self, count);
}

GtkWidget *bt_input_field_new(const BtParam *param)
{
    BtInputField *self = g_object_new(BT_TYPE_INPUT_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->param = param;
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&BT_INPUT_FIELD(object)->value, bt_value_unref);
    G_OBJECT_CLASS(bt_input_field_parent_class)->finalize(object);
}

static void bt_input_field_class_init(BtInputFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "input.remove", "i", remove_input);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "input.raise", "i", raise_input);
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
}

static void bt_input_field_init(BtInputField *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "input-field");
}

#include "app/form.h"

#include <glib/gi18n.h>

#include "app/form-field.h"

#define LABEL_WIDTH 98
#define UNIT_SCALE 0.8

struct _BtForm {
    AdwBin parent;
    const BtSchema *schema;
    const char *const *names; /* of the parameters to show; NULL leaves it to the filter */
    BtUnits units;
    GPtrArray *fields; /* BtFormField */
    bool live;
};

G_DEFINE_FINAL_TYPE(BtForm, bt_form, ADW_TYPE_BIN)

static GtkWidget *label_new(const BtParam *param, BtUnits units)
{
    const char *unit = param->quantity == BT_QUANTITY_ANGLE ? "°" : NULL;
    if (param->quantity == BT_QUANTITY_LENGTH || param->quantity == BT_QUANTITY_POSITION)
        unit = bt_units_choices[units].word;
    /* Translators: a field's name and its unit, as in "Radius (mm)". */
    g_autofree char *text =
        unit ? g_strdup_printf(_("%s (%s)"), _(param->label), unit) : g_strdup(_(param->label));
    /* In smaller type, the unit seldom takes a second line. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *smaller = pango_attr_scale_new(UNIT_SCALE);
    smaller->start_index = strlen(_(param->label));
    pango_attr_list_insert(attributes, smaller);
    return g_object_new(GTK_TYPE_LABEL, "label", text, "attributes", attributes, "xalign", 0.0, "wrap", TRUE,
                        "max-width-chars", 1, "width-request", LABEL_WIDTH, "tooltip-text", _(param->help),
                        NULL);
}

static void build(BtForm *self, BtParamFilter filter)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 5, NULL);
    int row = 0;
    for (int i = 0; self->names ? self->names[i] != NULL : i < bt_schema_count(self->schema); i++) {
        const BtParam *param =
            self->names ? bt_schema_find(self->schema, self->names[i]) : bt_schema_param(self->schema, i);
        if (filter && !filter(param))
            continue;
        BtFormField *field = bt_form_field_new(self, param);
        g_ptr_array_add(self->fields, field);
        bool wide = bt_form_field_is_wide(field);
        GtkWidget *label = label_new(param, self->units);
        g_object_bind_property(bt_form_field_widget(field), "visible", label, "visible", G_BINDING_DEFAULT);
        gtk_grid_attach(grid, label, 0, row, 1 + wide, 1);
        row += wide;
        gtk_widget_set_hexpand(bt_form_field_widget(field), TRUE);
        gtk_widget_set_valign(bt_form_field_widget(field), GTK_ALIGN_CENTER);
        gtk_grid_attach(grid, bt_form_field_widget(field), !wide, row++, 1 + wide, 1);
    }
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
}

static void free_fields(gpointer fields)
{
    g_ptr_array_unref(fields);
}

void bt_form_show(BtForm *self, const BtRecord *record, BtParamFilter filter, BtUnits units)
{
    const BtSchema *schema = record ? bt_record_schema(record) : NULL;
    if (schema != self->schema || units != self->units) {
        /* A field may be the one whose edit brought this about, so it lives until that is over. */
        g_idle_add_once(free_fields, self->fields);
        self->fields = g_ptr_array_new_with_free_func((GDestroyNotify)bt_form_field_free);
        self->schema = schema;
        self->units = units;
        adw_bin_set_child(ADW_BIN(self), NULL);
        if (schema)
            build(self, filter);
    }
    for (guint i = 0; i < self->fields->len; i++)
        bt_form_field_show(self->fields->pdata[i], record, units, self->live);
    gtk_widget_set_visible(GTK_WIDGET(self), self->fields->len > 0);
}

void bt_form_show_named(BtForm *self, const BtRecord *record, const char *const *names, BtUnits units)
{
    self->names = names;
    bt_form_show(self, record, NULL, units);
}

void bt_form_reveal(BtForm *self, const char *name, bool shown)
{
    for (guint i = 0; i < self->fields->len; i++)
        if (g_str_equal(bt_form_field_param(self->fields->pdata[i])->name, name))
            gtk_widget_set_visible(bt_form_field_widget(self->fields->pdata[i]), shown);
}

void bt_form_await(BtForm *self, const BtParam *param)
{
    for (guint i = 0; i < self->fields->len; i++) {
        const BtFormField *field = self->fields->pdata[i];
        (bt_form_field_param(field) == param ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(
            bt_form_field_widget(field), "awaited");
    }
}

bool bt_form_focus_values(BtForm *self)
{
    for (guint i = 0; i < self->fields->len; i++) {
        const BtFormField *field = self->fields->pdata[i];
        if (bt_form_field_param(field)->input == BT_INPUT_NONE &&
            gtk_widget_child_focus(bt_form_field_widget(field), GTK_DIR_TAB_FORWARD) &&
            GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)))))
            return true;
    }
    return false;
}

void bt_form_set_live(BtForm *self)
{
    self->live = true;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(BT_FORM(object)->fields);
    G_OBJECT_CLASS(bt_form_parent_class)->finalize(object);
}

static void bt_form_class_init(BtFormClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("confirmed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_form_init(BtForm *self)
{
    self->fields = g_ptr_array_new_with_free_func((GDestroyNotify)bt_form_field_free);
}

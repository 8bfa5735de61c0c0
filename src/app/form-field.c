#include "app/form-field.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/color-field.h"
#include "app/editable.h"
#include "app/input-field.h"
#include "app/number-field.h"
#include "app/panel.h"
#include "app/path-field.h"
#include "formats/value-text.h"
#include "tools/wording.h"

#define MOST_NUMBERS 12
#define MOST_COLUMNS 4

typedef struct {
    GtkWidget *(*build)(BtFormField *field);
    void (*show)(BtFormField *field, const BtValue *value); /* NULL for an optional value left out */
} Kind;

struct BtFormField {
    BtForm *form;
    const BtParam *param;
    const Kind *kind;
    GtkWidget *widget;
    BtNumberField *numbers[MOST_NUMBERS];
    GtkCheckButton *checks[2]; /* for u and v */
    GtkRange *slider;
    BtColorField *swatch;
    GtkWidget *reset; /* leaves an optional colour out */
    BtNumberFormat format;
    bool showing; /* widgets are being set, which is no edit */
};

/* Takes over `value`. */
static void edited(BtFormField *field, BtValue *value, bool continuous)
{
    g_autoptr(BtValue) held = value;
    /* A field that has left its form can still lose the focus, and must not edit what the form shows now. */
    if (!field->showing && gtk_widget_is_ancestor(field->widget, GTK_WIDGET(field->form)))
        g_signal_emit_by_name(field->form, "edited", &(BtFormEdit){field->param, held, continuous});
}

static void confirmed(BtFormField *field)
{
    g_signal_emit_by_name(field->form, "confirmed");
}

static int n_numbers(const BtParam *param)
{
    if (param->layout == BT_LAYOUT_ONE)
        return param->element == BT_ELEMENT_VECTOR ? 3 : 1;
    bool scalars = param->element == BT_ELEMENT_NUMBER || param->element == BT_ELEMENT_INTEGER;
    return param->layout == BT_LAYOUT_LIST && scalars && param->length <= MOST_NUMBERS ? param->length : 0;
}

static void on_number_edited(BtFormField *field)
{
    double numbers[MOST_NUMBERS] = {0};
    int count = n_numbers(field->param), given = 0;
    for (int i = 0; i < count; i++) {
        double number = bt_number_field_value(field->numbers[i]);
        numbers[i] = isnan(number) ? 0 : number;
        given += !isnan(number);
    }
    bool is_vector = field->param->element == BT_ELEMENT_VECTOR;
    edited(field, given > 0 ? bt_value_new_grid(numbers, is_vector ? 3 : 1, 1, is_vector ? 1 : count) : NULL,
           false);
}

static void on_slid(BtFormField *field)
{
    double steps = 1 / gtk_adjustment_get_step_increment(gtk_range_get_adjustment(field->slider));
    edited(field, bt_value_new_number(round(gtk_range_get_value(field->slider) * steps) / steps), true);
}

static char *number_name(const BtParam *param, int index)
{
    if (param->element == BT_ELEMENT_VECTOR)
        return g_strdup_printf("%s %c", _(param->label), 'x' + index);
    return n_numbers(param) > 1 ? g_strdup_printf("%s %d", _(param->label), index + 1)
                                : g_strdup(_(param->label));
}

/* The wheel belongs to the inspector, or scrolling past a slider would edit the model. */
static void ignore_wheel(GtkWidget *slider)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(slider);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}

static GtkWidget *build_numbers(BtFormField *field)
{
    const BtParam *param = field->param;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, NULL);
    for (int i = 0; i < n_numbers(param); i++) {
        g_autofree char *name = number_name(param, i);
        field->numbers[i] = g_object_new(BT_TYPE_NUMBER_FIELD, NULL);
        bt_widget_describe(GTK_WIDGET(field->numbers[i]), name, NULL);
        if (param->presence == BT_PRESENCE_OPTIONAL && n_numbers(param) <= 3)
            gtk_entry_set_placeholder_text(GTK_ENTRY(field->numbers[i]), _("Not Set"));
        g_signal_connect_swapped(field->numbers[i], "edited", G_CALLBACK(on_number_edited), field);
        g_signal_connect_swapped(field->numbers[i], "activate", G_CALLBACK(confirmed), field);
        gtk_grid_attach(grid, GTK_WIDGET(field->numbers[i]), i % MOST_COLUMNS, i / MOST_COLUMNS, 1, 1);
    }
    bool is_share = param->range == BT_RANGE_BETWEEN && param->max <= 1;
    double min = is_share ? param->min : param->slider[0], max = is_share ? param->max : param->slider[1];
    if (n_numbers(param) == 1 && min < max) {
        field->slider = GTK_RANGE(
            gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, min, max, max - min > 10 ? 1 : 0.01));
        gtk_entry_set_placeholder_text(GTK_ENTRY(field->numbers[0]), _("Auto"));
        g_object_set(field->slider, "hexpand", TRUE, "focusable", FALSE, NULL);
        ignore_wheel(GTK_WIDGET(field->slider));
        g_object_set(field->numbers[0], "hexpand", FALSE, "width-chars", 4, NULL);
        bt_widget_describe(GTK_WIDGET(field->slider), _(param->label), NULL);
        g_signal_connect_swapped(field->slider, "value-changed", G_CALLBACK(on_slid), field);
        gtk_grid_attach(grid, GTK_WIDGET(field->slider), -1, 0, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static void show_numbers(BtFormField *field, const BtValue *value)
{
    int count = n_numbers(field->param);
    field->format.digits = count > 1 ? 6 : 10;
    for (int i = 0; i < count; i++)
        bt_number_field_show(field->numbers[i], value ? value->numbers[i] : NAN, field->format);
    if (!field->slider)
        return;
    double top = gtk_adjustment_get_upper(gtk_range_get_adjustment(field->slider)),
           number = value ? value->numbers[0] : top;
    gtk_range_set_value(field->slider, number);
    /* A touch would throw away a value of another order, such as that of a light with falloff. */
    gtk_widget_set_sensitive(GTK_WIDGET(field->slider), number <= 10 * top);
}

static void on_toggled(BtFormField *field)
{
    edited(field, bt_value_new_number(gtk_switch_get_active(GTK_SWITCH(field->widget))), false);
}

static GtkWidget *build_flag(BtFormField *field)
{
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_toggled), field);
    return toggle;
}

static void show_flag(BtFormField *field, const BtValue *value)
{
    gtk_switch_set_active(GTK_SWITCH(field->widget), value && value->numbers[0] != 0);
}

static void on_checked(BtFormField *field)
{
    const double flags[] = {gtk_check_button_get_active(field->checks[0]),
                            gtk_check_button_get_active(field->checks[1])};
    edited(field, bt_value_new_numbers(flags, 2), false);
}

static GtkWidget *build_flag_pair(BtFormField *field)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
    for (int i = 0; i < 2; i++) {
        field->checks[i] = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(i == 0 ? "u" : "v"));
        g_signal_connect_swapped(field->checks[i], "toggled", G_CALLBACK(on_checked), field);
        gtk_box_append(box, GTK_WIDGET(field->checks[i]));
    }
    return GTK_WIDGET(box);
}

static void show_flag_pair(BtFormField *field, const BtValue *value)
{
    for (int i = 0; i < 2; i++)
        gtk_check_button_set_active(field->checks[i], value && value->numbers[MIN(i, value->count - 1)] != 0);
}

/* An optional choice has a first row for leaving it out. */
static int first_choice_row(const BtParam *param)
{
    return param->presence == BT_PRESENCE_OPTIONAL;
}

static void on_chosen(BtFormField *field)
{
    int choice =
        (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(field->widget)) - first_choice_row(field->param);
    edited(field, choice >= 0 ? bt_value_new_word(field->param->choices[choice].word) : NULL, false);
}

static GtkWidget *build_choice(BtFormField *field)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    if (first_choice_row(field->param))
        gtk_string_list_append(labels, _("Not Set"));
    for (const BtChoice *choice = field->param->choices; choice->word; choice++)
        gtk_string_list_append(labels, _(choice->label));
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    /* A long choice is cut short on the button, or it would widen the inspector. */
    g_autoptr(GtkListItemFactory) brief =
        gtk_builder_list_item_factory_new_from_resource(NULL, BT_RESOURCES "/choice-item.ui");
    gtk_drop_down_set_list_factory(GTK_DROP_DOWN(drop_down),
                                   gtk_drop_down_get_factory(GTK_DROP_DOWN(drop_down)));
    gtk_drop_down_set_factory(GTK_DROP_DOWN(drop_down), brief);
    bt_widget_make_accessible(drop_down);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_chosen), field);
    return drop_down;
}

static void show_choice(BtFormField *field, const BtValue *value)
{
    int row = 0;
    for (int i = 0; value && field->param->choices[i].word; i++)
        if (g_str_equal(field->param->choices[i].word, value->words[0]))
            row = i + first_choice_row(field->param);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(field->widget), row);
}

static void on_color_edited(BtFormField *field)
{
    edited(field, bt_value_new_vector(bt_color_field_value(field->swatch)), true);
}

static void on_reset(BtFormField *field)
{
    edited(field, NULL, false);
}

static GtkWidget *build_color(BtFormField *field)
{
    field->swatch = g_object_new(BT_TYPE_COLOR_FIELD, NULL);
    g_signal_connect_swapped(field->swatch, "edited", G_CALLBACK(on_color_edited), field);
    if (field->param->presence != BT_PRESENCE_OPTIONAL)
        return GTK_WIDGET(field->swatch);
    bt_widget_describe(GTK_WIDGET(field->swatch), _(field->param->label), NULL);
    field->reset = bt_clear_button_new(_("Reset"));
    g_signal_connect_swapped(field->reset, "clicked", G_CALLBACK(on_reset), field);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
    gtk_box_append(box, GTK_WIDGET(field->swatch));
    gtk_box_append(box, field->reset);
    return GTK_WIDGET(box);
}

static void show_color(BtFormField *field, const BtValue *value)
{
    double grey = value ? value->numbers[0] : 0;
    bt_color_field_show(field->swatch,
                        value && value->width == 3 ? *bt_value_vectors(value) : bt_vec3(grey, grey, grey));
}

static void on_path_edited(BtFormField *field, const char *path)
{
    edited(field, path ? bt_value_new_word(path) : NULL, false);
}

static GtkWidget *build_path(BtFormField *field)
{
    GtkWidget *widget = bt_path_field_new(_(field->param->label));
    g_signal_connect_swapped(widget, "edited", G_CALLBACK(on_path_edited), field);
    return widget;
}

static void show_path(BtFormField *field, const BtValue *value)
{
    bt_path_field_show(BT_PATH_FIELD(field->widget), value ? value->words[0] : NULL);
}

static void on_text_entered(BtFormField *field)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(field->widget));
    g_autoptr(GError) error = NULL;
    BtValue *value = *text ? bt_value_parse(field->param, text, &error) : NULL;
    if (!error) {
        edited(field, value, false);
        return;
    }
    bt_error_reword(error, &(BtSchema){.params = field->param, .n_params = 1});
    gtk_widget_activate_action(field->widget, "win.say", "s", error->message);
}

static GtkWidget *build_text(BtFormField *field)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_text_entered), field);
    return entry;
}

static void show_text(BtFormField *field, const BtValue *value)
{
    g_autofree char *text = value ? bt_value_print(field->param, value) : g_strdup("");
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(field->widget))))
        bt_editable_set_text(GTK_EDITABLE(field->widget), text);
}

static void on_inputs_edited(BtFormField *field, const BtValue *value)
{
    edited(field, value ? bt_value_ref(value) : NULL, false);
}

static GtkWidget *build_inputs(BtFormField *field)
{
    GtkWidget *widget = bt_input_field_new(field->param);
    g_signal_connect_swapped(widget, "edited", G_CALLBACK(on_inputs_edited), field);
    return widget;
}

static void show_inputs(BtFormField *field, const BtValue *value)
{
    bt_input_field_show(BT_INPUT_FIELD(field->widget), value, field->format.live);
}

static const Kind *kind_of(const BtParam *param)
{
    static const Kind numbers = {build_numbers, show_numbers}, flag = {build_flag, show_flag},
                      choice = {build_choice, show_choice}, color = {build_color, show_color},
                      text = {build_text, show_text}, inputs = {build_inputs, show_inputs},
                      flag_pair = {build_flag_pair, show_flag_pair}, path = {build_path, show_path};
    if (param->input != BT_INPUT_NONE)
        return &inputs;
    if (param->element == BT_ELEMENT_FLAG && param->length == 2)
        return &flag_pair;
    if (n_numbers(param) == 0)
        return &text;
    switch (param->element) {
    case BT_ELEMENT_NUMBER:
    case BT_ELEMENT_INTEGER:
    case BT_ELEMENT_VECTOR:
        return &numbers;
    case BT_ELEMENT_FLAG:
        return &flag;
    case BT_ELEMENT_CHOICE:
        return &choice;
    case BT_ELEMENT_COLOR:
        return &color;
    case BT_ELEMENT_PATH:
        return &path;
    default:
        return &text;
    }
}

BtFormField *bt_form_field_new(BtForm *form, const BtParam *param)
{
    BtFormField *field = g_new(BtFormField, 1);
    *field = (BtFormField){form, param, kind_of(param)};
    field->widget = g_object_ref_sink(field->kind->build(field));
    bt_widget_describe(
        field->widget,
        field->numbers[0] || field->reset || field->param->element == BT_ELEMENT_PATH ? "" : _(param->label),
        _(param->help));
    return field;
}

void bt_form_field_free(BtFormField *field)
{
    /* The window keeps a widget that had the focus until its next frame, and only then tells it to leave. */
    for (int i = 0; i < MOST_NUMBERS && field->numbers[i]; i++)
        g_signal_handlers_disconnect_by_data(field->numbers[i], field);
    for (int i = 0; i < 2 && field->checks[i]; i++)
        g_signal_handlers_disconnect_by_data(field->checks[i], field);
    if (field->slider)
        g_signal_handlers_disconnect_by_data(field->slider, field);
    if (field->reset) {
        g_signal_handlers_disconnect_by_data(field->reset, field);
        g_signal_handlers_disconnect_by_data(field->swatch, field);
    }
    g_signal_handlers_disconnect_by_data(field->widget, field);
    g_object_unref(field->widget);
    g_free(field);
}

const BtParam *bt_form_field_param(const BtFormField *field)
{
    return field->param;
}

GtkWidget *bt_form_field_widget(const BtFormField *field)
{
    return field->widget;
}

bool bt_form_field_is_wide(const BtFormField *field)
{
    return field->numbers[2] || field->param->input != BT_INPUT_NONE;
}

void bt_form_field_show(BtFormField *field, const BtRecord *record, BtUnits units, bool live)
{
    const BtParam *param = field->param;
    const BtValue *given = bt_record_value(record, param->name);
    g_autoptr(BtValue) value = given ? bt_value_ref(given) : bt_param_default(param);
    field->format = (BtNumberFormat){
        .quantity = param->quantity,
        .units = units,
        .whole = param->element == BT_ELEMENT_INTEGER,
        .may_be_empty = param->presence == BT_PRESENCE_OPTIONAL,
        .live = live,
    };
    field->showing = true;
    field->kind->show(field, value);
    field->showing = false;
}

#include "app/preferences-window.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/number-field.h"
#include "app/panel.h"
#include "geom/number.h"

#define LEAST_STEP 1e-6

/* Each control is named for its key. */
struct _BtPreferencesWindow {
    AdwWindow parent;
    AdwToastOverlay *toasts;
    GtkDropDown *style, *units, *right_drag;
    GtkStringList *unit_names;
    GtkSwitch *show_grid;
    BtNumberField *grid_step, *nudge_step, *nudge_factor;
    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(BtPreferencesWindow, bt_preferences_window, ADW_TYPE_WINDOW)

#define KEY_OF(control) gtk_widget_get_name(GTK_WIDGET(control))

static BtInterval range_of(BtPreferencesWindow *self, const char *name)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(self->settings, "settings-schema", &schema, NULL);
    g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, name);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(key), ends = NULL;
    BtInterval interval;
    g_variant_get(range, "(&sv)", NULL, &ends);
    g_variant_get(ends, "(dd)", &interval.min, &interval.max);
    return interval;
}

/* A step of 0, which follows the zoom, shows as an empty field. */
static void show_number(BtPreferencesWindow *self, BtNumberField *field)
{
    double value = g_settings_get_double(self->settings, KEY_OF(field));
    bt_number_field_show(field, value > 0 ? value : NAN,
                         (BtNumberFormat){BT_QUANTITY_PLAIN, .digits = 9, .may_be_empty = true});
}

static void say(GtkWidget *window, G_GNUC_UNUSED const char *action, GVariant *text)
{
    g_autofree char *title = g_markup_escape_text(g_variant_get_string(text, NULL), -1);
    adw_toast_overlay_add_toast(BT_PREFERENCES_WINDOW(window)->toasts, adw_toast_new(title));
}

static void on_number(BtPreferencesWindow *self, BtNumberField *field)
{
    double value = bt_number_field_value(field);
    BtInterval range = range_of(self, KEY_OF(field));
    double least = fmax(range.min, LEAST_STEP);
    if (isnan(value) || (value == 0 && range.min == 0)) {
        g_settings_reset(self->settings, KEY_OF(field));
    } else if (value >= least && value <= range.max) {
        g_settings_set_double(self->settings, KEY_OF(field), value);
    } else {
        g_autofree char *text =
            g_strdup_printf(_("Give a number from %s to %s"), bt_number_rounded(least, 9).text,
                            bt_number_rounded(range.max, 9).text);
        gtk_widget_activate_action(GTK_WIDGET(self), "win.say", "s", text);
    }
    show_number(self, field);
}

static void on_choice(BtPreferencesWindow *self, G_GNUC_UNUSED GParamSpec *property, GtkDropDown *choice)
{
    g_settings_set_enum(self->settings, KEY_OF(choice), (int)gtk_drop_down_get_selected(choice));
}

static void follow_choice(BtPreferencesWindow *self, GtkDropDown *choice)
{
    gtk_drop_down_set_selected(choice, g_settings_get_enum(self->settings, KEY_OF(choice)));
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(on_choice), self, G_CONNECT_SWAPPED);
}

/* A field commits when it loses the focus. */
static gboolean close_request(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
    return GTK_WINDOW_CLASS(bt_preferences_window_parent_class)->close_request(window);
}

void bt_preferences_window_show(GtkWindow *parent)
{
    gtk_window_present(g_object_new(BT_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL));
}

static void finalize(GObject *object)
{
    g_object_unref(BT_PREFERENCES_WINDOW(object)->settings);
    G_OBJECT_CLASS(bt_preferences_window_parent_class)->finalize(object);
}

static void bt_preferences_window_class_init(BtPreferencesWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_install_action(widget_class, "win.say", "s", say);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/preferences-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, style);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, units);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, unit_names);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, right_drag);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, show_grid);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, grid_step);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, nudge_step);
    gtk_widget_class_bind_template_child(widget_class, BtPreferencesWindow, nudge_factor);
    gtk_widget_class_bind_template_callback(widget_class, on_number);
}

static void bt_preferences_window_init(BtPreferencesWindow *self)
{
    self->settings = g_settings_new(BT_APP_ID);
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_widget_make_accessible(GTK_WIDGET(self));
    for (const BtChoice *units = bt_units_choices; units->word; units++)
        gtk_string_list_append(self->unit_names, _(units->label));
    follow_choice(self, self->style);
    follow_choice(self, self->units);
    follow_choice(self, self->right_drag);
    show_number(self, self->grid_step);
    show_number(self, self->nudge_step);
    show_number(self, self->nudge_factor);
    g_settings_bind(self->settings, KEY_OF(self->show_grid), self->show_grid, "active",
                    G_SETTINGS_BIND_DEFAULT);
}

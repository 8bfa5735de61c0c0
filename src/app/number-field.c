#include "app/number-field.h"

#include "app/editable.h"
#include "geom/number.h"
#include "tools/quantity.h"

struct _BtNumberField {
    GtkEntry parent;
    BtNumberFormat format;
    double value;
    bool typed;   /* the text is the user's */
    bool writing; /* the text is being set from the value */
};

G_DEFINE_FINAL_TYPE(BtNumberField, bt_number_field, GTK_TYPE_ENTRY)

static void write_value(BtNumberField *self)
{
    BtNumberText text =
        isnan(self->value) ? (BtNumberText){""} : bt_number_rounded(self->value, self->format.digits);
    self->typed = false;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (g_str_equal(text.text, gtk_editable_get_text(GTK_EDITABLE(self))))
        return;
    self->writing = true;
    bt_editable_set_text(GTK_EDITABLE(self), text.text);
    self->writing = false;
}

void bt_number_field_show(BtNumberField *self, double value, BtNumberFormat format)
{
    self->format = format;
    self->value = value;
    if (!self->typed)
        write_value(self);
}

double bt_number_field_value(BtNumberField *self)
{
    return self->value;
}

static bool read_text(BtNumberField *self, GError **error)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self));
    double value = NAN;
    if ((*text || !self->format.may_be_empty) &&
        !bt_quantity_parse(text, self->format.quantity, self->format.units, &value, error))
        return false;
    self->value = value;
    return true;
}

static void give_value(BtNumberField *self)
{
    write_value(self);
    g_signal_emit_by_name(self, "edited");
}

static void on_changed(BtNumberField *self)
{
    if (self->writing)
        return;
    self->typed = true;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (self->format.live && read_text(self, NULL))
        g_signal_emit_by_name(self, "edited");
}

static bool accept_text(BtNumberField *self)
{
    g_autoptr(GError) error = NULL;
    if (!self->typed)
        return true;
    if (!read_text(self, &error)) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "error");
        gtk_widget_activate_action(GTK_WIDGET(self), "win.say", "s", error->message);
        return false;
    }
    give_value(self);
    return true;
}

static void on_activate(BtNumberField *self)
{
    if (accept_text(self))
        gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
    else
        g_signal_stop_emission_by_name(self, "activate");
}

static void on_leave(BtNumberField *self)
{
    /* When it is the window that loses the focus, the user has not finished with the field. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
        return;
    if (gtk_widget_has_css_class(GTK_WIDGET(self), "error") || !accept_text(self))
        write_value(self);
    bt_editable_deselect(GTK_EDITABLE(self));
    gtk_editable_set_position(GTK_EDITABLE(self), 0);
}

static double step_of(const BtNumberField *self)
{
    if (self->format.whole || self->format.quantity == BT_QUANTITY_ANGLE)
        return 1;
    return fabs(self->value) < 10 ? 0.1 : 1;
}

static gboolean on_key(BtNumberField *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    if (key == GDK_KEY_Escape && self->typed && !self->format.live) {
        write_value(self);
        return GDK_EVENT_STOP;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || state & GDK_ALT_MASK ||
        (self->typed && !read_text(self, NULL)) || isnan(self->value))
        return GDK_EVENT_PROPAGATE;
    double step = step_of(self) * (state & GDK_SHIFT_MASK ? 10 : 1) * (key == GDK_KEY_Up ? 1 : -1);
    self->value = round((self->value + step) * 1e9) / 1e9;
    give_value(self);
    return GDK_EVENT_STOP;
}

static void bt_number_field_class_init(BtNumberFieldClass *class)
{
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_number_field_init(BtNumberField *self)
{
    /* With its own undo off, Ctrl+Z in the field undoes the edit that it made. */
    g_object_set(self, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, "enable-undo", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "numeric");
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

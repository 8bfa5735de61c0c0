#include "app/bounds-fields.h"

#include <glib/gi18n.h>

#define N_FIELDS 4
#define LEAST_DIGITS 5
#define MOST_DIGITS 15

struct _BtBoundsFields {
    GtkGrid parent;
    GtkLabel *labels[N_FIELDS];
    BtNumberField *fields[N_FIELDS];
};

G_DEFINE_FINAL_TYPE(BtBoundsFields, bt_bounds_fields, GTK_TYPE_GRID)

static void show(BtBoundsFields *self, const char *const *labels, const double *values, BtNumberFormat format)
{
    for (int i = 0; i < N_FIELDS; i++) {
        if (!g_str_equal(gtk_label_get_text(self->labels[i]), labels[i])) {
            gtk_label_set_text(self->labels[i], labels[i]);
            gtk_accessible_update_property(GTK_ACCESSIBLE(self->fields[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           labels[i], -1);
        }
        bt_number_field_show(self->fields[i], values[i], format);
    }
}

static double value(BtBoundsFields *self, int index)
{
    return bt_number_field_value(self->fields[index]);
}

void bt_bounds_fields_show_window(BtBoundsFields *self, BtWindow window, BtUnits units)
{
    /* A small window far from the origin needs more digits before its sides differ. */
    BtVec2 size = bt_rect_size(bt_window_rect(window));
    double remoteness = MAX(fabs(window.left) / size.x, fabs(window.bottom) / size.y);
    int digits = (int)fmin(LEAST_DIGITS + log10(fmax(remoteness, 1)), MOST_DIGITS);
    show(self,
         (const char *[]){C_("side", "Left"), C_("side", "Right"), C_("side", "Bottom"), C_("side", "Top")},
         (double[]){window.left, window.right, window.bottom, window.top},
         (BtNumberFormat){BT_QUANTITY_POSITION, units, digits});
}

BtWindow bt_bounds_fields_window(BtBoundsFields *self)
{
    return (BtWindow){
        .left = value(self, 0), .right = value(self, 1), .bottom = value(self, 2), .top = value(self, 3)};
}

void bt_bounds_fields_show_viewport(BtBoundsFields *self, BtRect viewport, bool on_paper)
{
    BtVec2 size = bt_rect_size(viewport);
    show(self, (const char *[]){_("X"), _("Y"), _("Width"), _("Height")},
         (double[]){viewport.min.x, viewport.min.y, size.x, size.y},
         (BtNumberFormat){on_paper ? BT_QUANTITY_LENGTH : BT_QUANTITY_PLAIN, BT_UNITS_MM, LEAST_DIGITS,
                          .whole = true});
}

BtRect bt_bounds_fields_viewport(BtBoundsFields *self)
{
    BtVec2 corner = {value(self, 0), value(self, 1)};
    return (BtRect){corner, bt_vec2_add(corner, bt_vec2(value(self, 2), value(self, 3)))};
}

static void place(BtBoundsFields *self, GtkWidget *child, int column, int row)
{
    GtkLayoutManager *manager = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    g_object_set(gtk_layout_manager_get_layout_child(manager, child), "column", column, "row", row, NULL);
}

void bt_bounds_fields_fold(BtBoundsFields *self)
{
    for (int i = N_FIELDS / 2; i < N_FIELDS; i++) {
        place(self, GTK_WIDGET(self->labels[i]), 2 * i - N_FIELDS, 1);
        place(self, GTK_WIDGET(self->fields[i]), 2 * i - N_FIELDS + 1, 1);
    }
}

static void on_edited(BtBoundsFields *self)
{
    g_signal_emit_by_name(self, "edited");
}

static void bt_bounds_fields_class_init(BtBoundsFieldsClass *class)
{
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_bounds_fields_init(BtBoundsFields *self)
{
    g_object_set(self, "row-spacing", 6, "column-spacing", 6, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "bounds");
    for (int i = 0; i < N_FIELDS; i++) {
        self->labels[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
        self->fields[i] = g_object_new(BT_TYPE_NUMBER_FIELD, NULL);
        g_signal_connect_object(self->fields[i], "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->labels[i]), 2 * i, 0, 1, 1);
        gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->fields[i]), 2 * i + 1, 0, 1, 1);
    }
}

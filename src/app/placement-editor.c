#include "app/placement-editor.h"

#include <glib/gi18n.h>

#include "app/number-field.h"
#include "tools/transforming.h"

typedef enum {
    SIZE,
    CORNER,
    CENTER,
    PIVOT,
    N_ROWS,
} Row;

struct _BtPlacementEditor {
    BtPanel parent;
    GtkGrid *grid;
    GtkLabel *units;
    GtkCheckButton *in_proportion;
    BtNumberField *fields[N_ROWS][3];
};

G_DEFINE_FINAL_TYPE(BtPlacementEditor, bt_placement_editor, BT_TYPE_PANEL)

static BtVec3 value_of(const BtEditor *editor, Row row)
{
    if (row == PIVOT)
        return bt_editor_pivot(editor);
    return (row == SIZE     ? bt_extent_size
            : row == CORNER ? bt_extent_corner
                            : bt_extent_center)(bt_editor_extent(editor));
}

static void edit(BtPlacementEditor *self, Row row, int axis, double number)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtVec3 before = value_of(editor, row);
    BtVec3 after = {axis == 0 ? number : before.x, axis == 1 ? number : before.y,
                    axis == 2 ? number : before.z};
    if (row == SIZE)
        bt_editor_resize(editor, axis, number, gtk_check_button_get_active(self->in_proportion));
    else if (row == PIVOT)
        bt_editor_place_pivot(editor, &after);
    else
        bt_editor_shift(editor, bt_vec3_sub(after, before));
}

static void on_edited(BtPlacementEditor *self, BtNumberField *field)
{
    for (Row row = 0; row < N_ROWS; row++)
        for (int axis = 0; axis < 3; axis++)
            if (field == self->fields[row][axis])
                edit(self, row, axis, bt_number_field_value(field));
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_SELECTION);
}

static void changed(BtPanel *panel, G_GNUC_UNUSED BtChange change)
{
    BtPlacementEditor *self = BT_PLACEMENT_EDITOR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    BtNumberFormat format = {BT_QUANTITY_LENGTH, editor->committed->document->units};
    /* Tight bounds are good to about ten digits. */
    double noise = 1e-9 * bt_box_size(bt_editor_extent(editor)->box);
    gtk_label_set_text(self->units, bt_units_choices[format.units].word);
    for (Row row = 0; row < N_ROWS; row++) {
        for (int axis = 0; axis < 3; axis++) {
            double number = bt_vec3_get(value_of(editor, row), axis);
            format.digits = fabs(number) < 1e4 ? 5 : 7;
            bt_number_field_show(self->fields[row][axis], fabs(number) < noise ? 0 : number, format);
        }
    }
}

static void bt_placement_editor_class_init(BtPlacementEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/placement-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPlacementEditor, grid);
    gtk_widget_class_bind_template_child(widget_class, BtPlacementEditor, units);
    gtk_widget_class_bind_template_child(widget_class, BtPlacementEditor, in_proportion);
}

static void bt_placement_editor_init(BtPlacementEditor *self)
{
    static const char *const texts[N_ROWS][2] = {
        {N_("Size"),
         N_("Of the shape itself. A new size keeps the corner in place, or a pivot that you have placed")},
        {N_("Corner"), N_("The lowest corner of the box round the selection")},
        {N_("Centre"), N_("The middle of the box round the selection")},
        {N_("Pivot"), N_("The point about which the selection turns and scales")},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Row row = 0; row < N_ROWS; row++) {
        gtk_grid_attach(self->grid,
                        g_object_new(GTK_TYPE_LABEL, "label", _(texts[row][0]), "xalign", 0.0, "tooltip-text",
                                     _(texts[row][1]), NULL),
                        0, (int)row + 1, 1, 1);
        for (int axis = 0; axis < 3; axis++) {
            g_autofree char *name = g_strdup_printf("%s %c", _(texts[row][0]), 'x' + axis);
            BtNumberField *field = self->fields[row][axis] = g_object_new(BT_TYPE_NUMBER_FIELD, NULL);
            bt_widget_describe(GTK_WIDGET(field), name, _(texts[row][1]));
            g_signal_connect_swapped(field, "edited", G_CALLBACK(on_edited), self);
            gtk_grid_attach(self->grid, GTK_WIDGET(field), axis + 1, (int)row + 1, 1, 1);
        }
    }
}

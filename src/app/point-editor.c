#include "app/point-editor.h"

#include "app/number-field.h"
#include "tools/backlog.h"
#include "tools/commands.h"
#include "tools/describe.h"
#include "tools/reshaping.h"
#include "tools/selection-notes.h"
#include "tools/soft.h"

#define N_FIELDS 4
#define WEIGHT 3

struct _BtPointEditor {
    BtPanel parent;
    GtkLabel *title, *units;
    BtNumberField *x, *y, *z, *weight, *falloff;
    GtkWidget *weight_label, *kinds;
};

G_DEFINE_FINAL_TYPE(BtPointEditor, bt_point_editor, BT_TYPE_PANEL)

static BtNumberField *field_at(BtPointEditor *self, int index)
{
    return (BtNumberField *[N_FIELDS]){self->x, self->y, self->z, self->weight}[index];
}

static void on_edited(BtPointEditor *self, BtNumberField *field)
{
    static const char *const names[N_FIELDS] = {"x", "y", "z", "weight"};
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    if (editor->selection->n_points > 0 && !isnan(bt_number_field_value(field))) {
        g_auto(BtOpCall) call = bt_op_call("place-points", editor->selection);
        for (int i = 0; i < N_FIELDS; i++)
            if (field == field_at(self, i))
                bt_op_call_set_number(&call, names[i], bt_number_field_value(field));
        bt_editor_heed_seams(editor, call.args);
        bt_editor_commit_soon(editor, &call, NULL);
    }
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_SCENE);
}

static void on_falloff(BtPointEditor *self)
{
    bt_editor_set_falloff(bt_panel_editor(BT_PANEL(self)), bt_number_field_value(self->falloff));
}

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    BtPointEditor *self = BT_POINT_EDITOR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    double shared[N_FIELDS] = {0}; /* NAN where the points differ */
    g_autofree char *title = NULL;
    bool weighted = true;
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        const BtItem *item = bt_scene_find(editor->scene, selected->id);
        for (guint k = 0; item && k < selected->points->len; k++) {
            const BtResult *result = item->result;
            int point = bt_selected_point(selected, k);
            if (point >= result->handles->count)
                break; /* an operation being previewed has taken it away */
            weighted &= result->object->type->plain;
            const BtValue *weights = weighted ? bt_record_value(result->object->fields, "weights") : NULL;
            BtVec3 at = bt_value_vectors(result->handles)[point];
            const double values[N_FIELDS] = {at.x, at.y, at.z, weights ? weights->numbers[point] : 1};
            for (int f = 0; f < N_FIELDS; f++)
                shared[f] = !title || shared[f] == values[f] ? values[f] : NAN;
            if (!title)
                title = bt_describe_points(editor->selection, result, point);
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self), title && bt_editor_is_selecting(editor));
    if (!title)
        return;
    BtUnits units = editor->scene->document->units;
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->units, bt_units_choices[units].word);
    gtk_widget_set_visible(GTK_WIDGET(self->weight), weighted);
    gtk_widget_set_visible(self->weight_label, weighted);
    gtk_widget_set_visible(self->kinds, bt_editor_notes(editor)->node_kinds != 0);
    bt_number_field_show(self->falloff, editor->aids.falloff > 0 ? editor->aids.falloff : NAN,
                         (BtNumberFormat){BT_QUANTITY_LENGTH, units, .digits = 6, .may_be_empty = true});
    for (int f = 0; f < N_FIELDS; f++)
        bt_number_field_show(field_at(self, f), shared[f],
                             (BtNumberFormat){f == WEIGHT ? BT_QUANTITY_PLAIN : BT_QUANTITY_POSITION, units,
                                              .digits = 12, .may_be_empty = true});
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(BT_POINT_EDITOR(widget)->x));
}

static void bt_point_editor_class_init(BtPointEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/point-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, title);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, units);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, x);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, y);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, z);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, weight);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, weight_label);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, falloff);
    gtk_widget_class_bind_template_child(widget_class, BtPointEditor, kinds);
    gtk_widget_class_bind_template_callback(widget_class, on_falloff);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void bt_point_editor_init(BtPointEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

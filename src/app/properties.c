#include "app/properties.h"

#include <glib/gi18n.h>

#include "app/form.h"
#include "model/inputs.h"
#include "tools/backlog.h"
#include "tools/baking-offer.h"
#include "tools/describe.h"
#include "tools/lineage.h"
#include "tools/look-commands.h"
#include "tools/trim-side.h"
#include "tools/wording.h"

struct _BtProperties {
    BtPanel parent;
    GtkLabel *title, *facts, *failure;
    BtForm *form;
    GtkWidget *bake;
};

G_DEFINE_FINAL_TYPE(BtProperties, bt_properties, BT_TYPE_PANEL)

static void edit_camera(BtEditor *editor, const BtFormEdit *edit)
{
    g_autoptr(BtRecord) camera = bt_views_camera_record(&editor->views);
    g_autoptr(GError) error = NULL;
    BtViews views = editor->views;
    /* A camera has one of these two, so giving one takes away the other. */
    if (edit->value && (g_str_equal(edit->param->name, "fov") || g_str_equal(edit->param->name, "height"))) {
        bt_record_take(camera, "fov", NULL);
        bt_record_take(camera, "height", NULL);
    }
    bt_record_take(camera, edit->param->name, edit->value ? bt_value_ref(edit->value) : NULL);
    if (bt_record_check(camera, &error) && bt_views_read_camera(&views, camera, &error))
        editor->views = views;
    else
        bt_editor_say_error(editor, error, &bt_camera_schema);
    bt_editor_view_changed(editor, BT_PANE_VIEWPORT);
}

static void commit_field(BtProperties *self, BtOpCall call, const BtFormEdit *edit)
{
    bt_op_call_add_field(&call, edit->param, edit->value);
    bt_editor_commit_soon(bt_panel_editor(BT_PANEL(self)), &call,
                          edit->continuous ? edit->param->name : NULL);
    bt_op_call_clear(&call);
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_SCENE);
}

static void on_edited(BtProperties *self, const BtFormEdit *edit)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    if (editor->selection->camera) {
        edit_camera(editor, edit);
    } else if (editor->selection->light >= 0) {
        bt_editor_set_light(editor, edit->param, edit->value, edit->continuous);
        bt_panel_changed(BT_PANEL(self), BT_CHANGED_SCENE);
    } else if (bt_selection_count(editor->selection) > 0) {
        commit_field(self, bt_op_call("set", editor->selection), edit);
    } else {
        g_auto(BtOpCall) call = bt_op_call("set-units", NULL);
        bt_record_take(call.args, "units", bt_value_ref(edit->value));
        bt_editor_commit(editor, &call, NULL);
    }
}

/* Points are edited one by one, and a plain spline's degree and knots only together with them. */
static bool is_own_setting(const BtParam *param)
{
    return !bt_schema_find(&bt_construction_schema, param->name) && param->element != BT_ELEMENT_PATH &&
           (param->input != BT_INPUT_NONE || param->layout == BT_LAYOUT_ONE ||
            (param->layout == BT_LAYOUT_LIST && param->length > 0));
}

static void show(BtProperties *self, const char *title, const char *facts, const BtRecord *record,
                 BtParamFilter filter)
{
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->facts, facts);
    gtk_widget_set_visible(GTK_WIDGET(self->facts), *facts != '\0');
    bt_form_show(self->form, record, filter, bt_panel_editor(BT_PANEL(self))->scene->document->units);
}

static void show_objects(BtProperties *self, const BtEditor *editor)
{
    int count = bt_selection_count(editor->selection);
    const BtItem *item = bt_scene_find(editor->scene, bt_selection_get(editor->selection, 0)->id);
    if (count > 1 || !item) {
        g_autofree char *title = g_strdup_printf(ngettext("%d Object", "%d Objects", count), count);
        show(self, title, "", NULL, NULL);
        return;
    }
    const BtResult *result = item->result;
    const BtObject *object = result->object;
    g_autofree char *kind = bt_describe_result(result);
    g_autofree char *building = bt_describe_building(result, editor->scene->document->units);
    g_autofree char *dependants = bt_scene_dependants_text(editor->scene, object->id);
    g_autoptr(GString) facts = g_string_new(kind);
    if (object->n_inputs > 0 && !result->failure)
        g_string_append_printf(facts, " · %s", building);
    if (dependants)
        g_string_append_printf(g_string_append_c(facts, '\n'), _("Input of %s"), dependants);
    show(self, object->id, facts->str, object->type->plain ? NULL : object->fields, is_own_setting);
    gtk_label_set_text(self->failure, building);
    const BtSchema *own = &object->type->schema;
    for (int i = 0; i < own->n_params; i++)
        bt_form_reveal(self->form, own->params[i].name,
                       bt_field_takes_effect(object->fields, &own->params[i]));
}

static void show_document(BtProperties *self, const BtDocument *document)
{
    g_auto(BtOpCall) units = bt_op_call("set-units", NULL);
    bt_op_call_set_word(&units, "units", bt_units_choices[document->units].word);
    g_autofree char *facts =
        g_strdup_printf(ngettext("%d object", "%d objects", document->n_objects), document->n_objects);
    show(self, _("Model"), facts, units.args, NULL);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtProperties *self = BT_PROPERTIES(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtSelection *selection = editor->selection;
    if (!(change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_TOOL |
                    (selection->camera ? BT_CHANGED_CAMERA : 0))))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), bt_editor_is_selecting(editor));
    const BtItem *only = bt_selection_count(selection) == 1
                             ? bt_scene_find(editor->scene, bt_selection_get(selection, 0)->id)
                             : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->failure), only && only->result->failure);
    gtk_widget_set_visible(self->bake,
                           only && !only->locked && bt_result_can_be_baked(only->result) &&
                               (only->result->object->n_inputs > 0 || only->result->shapes[0].surface));
    if (selection->camera) {
        g_autoptr(BtRecord) camera = bt_views_camera_record(&editor->views);
        show(self, _("Camera"), _("Shared by the viewport and the render"), camera, NULL);
    } else if (selection->light >= 0) {
        const BtRecord *light = editor->scene->document->lights[selection->light];
        show(self, bt_describe_light(light), _(bt_light_choices[bt_light_kind(light)].label), light, NULL);
    } else if (bt_selection_count(selection) > 0) {
        show_objects(self, editor);
    } else {
        show_document(self, editor->committed->document);
    }
}

static void bt_properties_class_init(BtPropertiesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/properties.ui");
    gtk_widget_class_bind_template_child(widget_class, BtProperties, title);
    gtk_widget_class_bind_template_child(widget_class, BtProperties, facts);
    gtk_widget_class_bind_template_child(widget_class, BtProperties, failure);
    gtk_widget_class_bind_template_child(widget_class, BtProperties, bake);
    gtk_widget_class_bind_template_child(widget_class, BtProperties, form);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void bt_properties_init(BtProperties *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

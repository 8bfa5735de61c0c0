#include "app/material-editor.h"

#include <glib/gi18n.h>

#include "app/form.h"
#include "app/picture.h"
#include "ops/presets.h"
#include "output/live-render.h"
#include "tools/grouping.h"
#include "tools/look-commands.h"
#include "tools/material-ball.h"
#include "tools/picture-commands.h"

#define BALL_SIDE 98
#define PRESET_SIDE 36
#define PRESET_COLUMNS 3

struct _BtMaterialEditor {
    BtPanel parent;
    GtkDropDown *chooser;
    GtkStringList *names; /* the default, then the document's materials */
    BtForm *color_form, *finish_form, *picture_form, *pattern_form;
    GtkGrid *presets;
    GtkPicture *ball;
    BtLiveRender *live;
    BtRecord *on_ball; /* the material that it shows */
    int ball_scale;    /* the binary exponent of the size of that material's object */
    bool showing;
};

G_DEFINE_FINAL_TYPE(BtMaterialEditor, bt_material_editor, BT_TYPE_PANEL)

static void on_edited(BtMaterialEditor *self, const BtFormEdit *edit)
{
    bt_editor_set_material(bt_panel_editor(BT_PANEL(self)), edit->param, edit->value, edit->continuous);
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

static void on_chosen(BtMaterialEditor *self)
{
    if (self->showing)
        return;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    guint row = gtk_drop_down_get_selected(self->chooser);
    g_autoptr(BtSelection) objects = bt_selection_ungrouped(editor->selection, editor->committed);
    g_auto(BtOpCall) call = bt_op_call("set", objects);
    bt_op_call_add_field(&call, bt_schema_find(&bt_object_schema, "material"),
                         row > 0 ? bt_record_value(editor->committed->document->materials[row - 1], "id")
                                 : NULL);
    bt_editor_commit(editor, &call, NULL);
}

static void show_names(BtMaterialEditor *self, const BtDocument *document, const BtRecord *chosen)
{
    g_autofree const char **names = g_new0(const char *, document->n_materials + 2);
    guint n_rows = g_list_model_get_n_items(G_LIST_MODEL(self->names)), chosen_row = 0;
    bool same = (int)n_rows == document->n_materials + 1;
    names[0] = _("Default");
    for (int row = 1; row <= document->n_materials; row++) {
        names[row] = bt_record_word(document->materials[row - 1], "id");
        same = same && g_str_equal(names[row], gtk_string_list_get_string(self->names, row));
        if (document->materials[row - 1] == chosen)
            chosen_row = row;
    }
    self->showing = true;
    if (!same)
        gtk_string_list_splice(self->names, 0, n_rows, names);
    gtk_drop_down_set_selected(self->chooser, chosen_row);
    self->showing = false;
}

static void on_preset(GtkWidget *button, BtMaterialEditor *self)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    g_auto(BtOpCall) call = bt_op_call("set-material", editor->selection);
    bt_op_call_set_word(&call, "preset", gtk_widget_get_name(button));
    bt_editor_commit(editor, &call, NULL);
}

static void add_preset(BtMaterialEditor *self, int index)
{
    g_autoptr(BtRecord) material = bt_record_new(&bt_material_schema);
    bt_preset_finish(material, index);
    BtViews views = {.has_camera = true};
    g_autoptr(BtScene) scene = bt_material_ball_new(material, 1, &views.camera);
    BtRenderJob job = bt_render_job_new(scene, &views);
    job.width = job.height = PRESET_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    job.threads = 1;
    GtkPicture *picture = GTK_PICTURE(gtk_picture_new());
    bt_picture_render(picture, &job, NULL);
    GtkWidget *frame = bt_thumbnail_new(picture, PRESET_SIDE, PRESET_SIDE);

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", frame, "has-frame", FALSE, "name",
                                     bt_finish_choices[index].word, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "preset");
    bt_widget_describe(button, _(bt_finish_choices[index].label), _(bt_finish_choices[index].label));
    g_signal_connect(button, "clicked", G_CALLBACK(on_preset), self);
    gtk_grid_attach(self->presets, button, index % PRESET_COLUMNS, index / PRESET_COLUMNS, 1, 1);
}

static void on_map(BtMaterialEditor *self)
{
    if (gtk_widget_get_first_child(GTK_WIDGET(self->presets)))
        return;
    for (int i = 0; bt_finish_choices[i].word; i++)
        add_preset(self, i);
}

static void on_ball_frame(const BtLiveFrame *frame, gpointer panel)
{
    if (frame->samples > 0)
        bt_picture_show(BT_MATERIAL_EDITOR(panel)->ball, frame->image);
}

static void show_ball(BtMaterialEditor *self, const BtRecord *material, const BtItem *item)
{
    double size = bt_box_size(item->result->hull);
    int scale = ilogb(size);
    if (self->on_ball && scale == self->ball_scale && bt_record_equal(material, self->on_ball))
        return;
    g_clear_pointer(&self->on_ball, bt_record_unref);
    self->on_ball = bt_record_ref(material);
    self->ball_scale = scale;
    BtCamera camera;
    g_autoptr(BtScene) scene =
        bt_material_ball_new(material, size > 0 ? size / 4 : 2 * item->material->texture_size, &camera);
    int side = BALL_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    self->live = self->live ?: bt_live_render_new(on_ball_frame, self);
    bt_live_render_restart(self->live, scene, &camera, &(BtDisplay){0}, side, side);
}

static void show_forms(BtMaterialEditor *self, const BtRecord *record, const BtItem *item, BtUnits units)
{
    static const char *const color[] = {"diffuse", NULL};
    static const char *const finish[] = {"ambient",      "specular",     "shininess",
                                         "reflectivity", "transparency", "ior",
                                         "fresnel",      "metallic",     NULL};
    static const char *const pictures[] = {"texture",          "bump",          "bump-height",
                                           "normal-map",       "displacement",  "displacement-height",
                                           "texture-size",     "texture-scale", "texture-offset",
                                           "texture-rotation", "filter",        NULL};
    static const char *const pattern[] = {"pattern",        "pattern-color", "texture-size",
                                          "pattern-origin", "pattern-axis",  NULL};
    const BtMaterial *material = item->material;
    g_autoptr(BtRecord) resolved = bt_record_copy(record);
    bt_record_take(resolved, "ambient", bt_value_new_vector(material->ambient));
    bt_form_show_named(self->color_form, resolved, color, units);
    bt_form_show_named(self->finish_form, resolved, finish, units);
    bt_form_show_named(self->picture_form, resolved, pictures, units);
    bt_form_show_named(self->pattern_form, resolved, pattern, units);

    bool has_pictures = false;
    for (BtMap map = 0; map < BT_N_MAPS; map++)
        has_pictures |= material->maps[map] != NULL;
    for (const char *const *name = pictures; *name; name++)
        if (g_str_has_prefix(*name, "texture-") || g_str_equal(*name, "filter"))
            bt_form_reveal(self->picture_form, *name, has_pictures);
    bt_form_reveal(self->picture_form, "texture-size",
                   has_pictures && item->result->object->type == &bt_plane_type);
    bt_form_reveal(self->picture_form, "bump-height", material->maps[BT_MAP_BUMP]);
    bt_form_reveal(self->picture_form, "displacement-height", material->maps[BT_MAP_DISPLACEMENT]);
    for (const char *const *name = pattern + 1; *name; name++)
        bt_form_reveal(self->pattern_form, *name, material->pattern.kind != BT_PATTERN_NONE);
}

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    BtMaterialEditor *self = BT_MATERIAL_EDITOR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtDocument *document = editor->committed->document;
    g_autoptr(BtSelection) objects = bt_selection_ungrouped(editor->selection, editor->committed);
    bool shown =
        bt_selection_count(objects) > 0 && bt_editor_is_selecting(editor) &&
        !bt_editor_selected_picture(editor) &&
        !bt_result_points(bt_scene_find(editor->committed, bt_selection_get(objects, 0)->id)->result);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;
    const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(objects, 0)->id);
    const BtRecord *material =
        bt_document_material(document, bt_record_word(item->result->object->fields, "material"));
    show_names(self, document, material);
    g_autoptr(BtRecord) record = material ? bt_record_ref(material) : bt_record_new(&bt_material_schema);
    show_forms(self, record, item, document->units);
    show_ball(self, record, item);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&BT_MATERIAL_EDITOR(object)->live, bt_live_render_free);
    g_clear_pointer(&BT_MATERIAL_EDITOR(object)->on_ball, bt_record_unref);
    G_OBJECT_CLASS(bt_material_editor_parent_class)->dispose(object);
}

static void bt_material_editor_class_init(BtMaterialEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/material-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, chooser);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, names);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, color_form);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, finish_form);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, picture_form);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, pattern_form);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, presets);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, ball);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void bt_material_editor_init(BtMaterialEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "tools/look-commands.h"

#include "geom/number.h"
#include "model/studio.h"
#include "ops/names.h"
#include "tools/commands.h"
#include "tools/grouping.h"
#include "tools/view-commands.h"
#include "tools/wording.h"

BtOpCall bt_op_call_on_light(const char *name, const BtDocument *document, int index)
{
    const char *id = bt_record_word(document->lights[index], "id");
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    BtOpCall call = bt_op_call(name, NULL);
    bt_op_call_set_word(&call, "light", id ?: number);
    return call;
}

void bt_editor_select_light(BtEditor *editor, int index)
{
    BtSelection *selection = bt_selection_new();
    selection->light = index;
    bt_editor_select(editor, selection);
}

/* Takes over `value`. */
static void add_field(BtOpCall *call, const BtSchema *schema, const char *name, BtValue *value)
{
    bt_op_call_add_field(call, bt_schema_find(schema, name), value);
    g_clear_pointer(&value, bt_value_unref);
}

static BtValue *round_number(double number)
{
    return bt_value_new_number(bt_number_round(number, 2));
}

static BtValue *free_id(const BtRecord *const *records, int count, const char *stem)
{
    g_autoptr(BtNames) names = bt_names_new();
    for (int i = 0; i < count; i++)
        if (bt_record_word(records[i], "id"))
            bt_names_add(names, bt_record_word(records[i], "id"));
    return bt_value_new_word(bt_names_claim(names, stem));
}

void bt_editor_add_light(BtEditor *editor, BtLightKind kind, const BtProjection *view)
{
    static const char *const stems[BT_N_LIGHT_TYPES] = {"ambient", "lamp", "sun"};
    bt_editor_choose(editor, bt_selection_new());
    const BtDocument *document = editor->committed->document;
    const BtSchema *schema = &bt_light_schemas[kind];
    g_auto(BtOpCall) call = bt_op_call("add-light", NULL);
    bt_op_call_set_word(&call, "type", bt_light_choices[kind].word);
    add_field(&call, schema, "id", free_id(document->lights, document->n_lights, stems[kind]));
    add_field(&call, schema, "intensity", bt_value_new_number(kind == BT_LIGHT_AMBIENT ? 1 : 0.5));

    /* In view, up and to the right, and on the near side of the target. */
    double depth = bt_projection_depth(view, editor->views.camera.target);
    double height = view->height * bt_projection_pixel_size(view, depth);
    BtVec3 place = bt_projection_from_pixel(view, bt_vec2(0.75 * view->width, 0.15 * view->height),
                                            depth - fmin(0.7 * height, depth / 2));
    if (kind == BT_LIGHT_POINT) {
        add_field(&call, schema, "position", bt_value_new_vector(bt_round_to_pixel(place, height / 100)));
        add_field(&call, schema, "radius", round_number(height / 20));
    } else if (kind == BT_LIGHT_DIRECTIONAL) {
        BtVec3 direction = bt_vec3_unit(bt_vec3_sub(editor->views.camera.target, place));
        add_field(&call, schema, "direction", bt_value_new_vector(bt_round_to_pixel(direction, 0.02)));
        add_field(&call, schema, "radius", bt_value_new_number(3));
    }
    if (bt_editor_commit(editor, &call, NULL))
        bt_editor_select_light(editor, editor->committed->n_lights - 1);
}

void bt_editor_set_light(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous)
{
    const BtDocument *document = editor->committed->document;
    const BtRecord *light = document->lights[editor->selection->light];
    g_auto(BtOpCall) call = bt_op_call_on_light("set-light", document, editor->selection->light);
    bt_op_call_add_field(&call, param, value);
    if (g_str_equal(param->name, "falloff")) {
        double distance = bt_vec3_distance(bt_record_vector(light, "position"), editor->views.camera.target);
        if (distance > 0)
            add_field(&call, bt_record_schema(light), "intensity",
                      round_number(bt_record_number(light, "intensity") *
                                   pow(distance, value->numbers[0] != 0 ? 2 : -2)));
    }
    bt_editor_commit(editor, &call, continuous ? param->name : NULL);
}

void bt_editor_delete_light(BtEditor *editor)
{
    int index = editor->selection->light;
    g_auto(BtOpCall) call = bt_op_call_on_light("delete-light", editor->committed->document, index);
    if (bt_editor_commit(editor, &call, NULL))
        bt_editor_select_light(editor, MIN(index, editor->committed->n_lights - 1));
}

void bt_editor_set_lighting(BtEditor *editor, const char *preset)
{
    bt_editor_finish_tool(editor);
    g_auto(BtOpCall) call = bt_op_call("set-lighting", NULL);
    bt_op_call_set_word(&call, "preset", preset);
    bt_editor_commit(editor, &call, NULL);
}

void bt_editor_add_camera(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    const BtDocument *document = editor->committed->document;
    g_autoptr(BtValue) id = free_id(document->views, document->n_views, "shot");
    editor->views.shows_frame |= bt_editor_save_view(editor, BT_PANE_VIEWPORT, id->words[0]);
    bt_editor_view_changed(editor, BT_PANE_VIEWPORT);
}

int bt_editor_named_camera(const BtEditor *editor)
{
    const BtDocument *document = editor->committed->document;
    BtView present = bt_views_get(&editor->views, BT_PANE_VIEWPORT);
    for (int i = 0; i < document->n_views; i++) {
        BtView view = bt_named_view_get(document->views[i]);
        if (bt_view_equal(&view, &present))
            return i;
    }
    return -1;
}

/* The six files of the cube that `path` is a face of, by the names that such sets go by; else NULL. */
static BtValue *cube_beside(const char *path)
{
    static const char *const sets[][BT_N_CUBE_FACES] = {{"right", "left", "top", "bottom", "front", "back"},
                                                        {"posx", "negx", "posy", "negy", "posz", "negz"},
                                                        {"px", "nx", "py", "ny", "pz", "nz"}};
    const char *ending = strrchr(path, '.') ?: path + strlen(path);
    g_autofree char *stem = g_strndup(path, ending - path);
    for (gsize i = 0; i < G_N_ELEMENTS(sets) * BT_N_CUBE_FACES; i++) {
        const char *const *set = sets[i / BT_N_CUBE_FACES], *own = set[i % BT_N_CUBE_FACES];
        bool whole = g_str_has_suffix(stem, own);
        g_auto(GStrv) faces = g_new0(char *, BT_N_CUBE_FACES + 1);
        for (int k = 0; k < BT_N_CUBE_FACES && whole; k++) {
            faces[k] = g_strdup_printf("%.*s%s%s", (int)(strlen(stem) - strlen(own)), stem, set[k], ending);
            whole = g_file_test(faces[k], G_FILE_TEST_EXISTS);
        }
        if (whole)
            return bt_value_new_words((const char *const *)faces, BT_N_CUBE_FACES);
    }
    return NULL;
}

void bt_editor_set_render(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous)
{
    g_auto(BtOpCall) call = bt_op_call("set-render", NULL);
    if (g_str_equal(param->name, "environment")) {
        BtValue *faces = value ? cube_beside(value->words[0]) : NULL;
        value = faces ? NULL : value;
        add_field(&call, &bt_render_schema, "environment-faces", faces);
    } else if (g_str_has_prefix(param->name, "background")) {
        /* The studio look gives both colours or neither, so the other is written in. */
        const char *other = g_str_equal(param->name, "background") ? "background-top" : "background";
        g_autoptr(BtRecord) render = bt_document_render(editor->committed->document);
        bt_op_call_add_field(&call, bt_schema_find(&bt_render_schema, other), bt_record_value(render, other));
    }
    bt_op_call_add_field(&call, param, value);
    bt_editor_commit(editor, &call, continuous ? param->name : NULL);
}

static bool is_choice(const BtParam *param, const BtValue *value, const char *word)
{
    return param->element == BT_ELEMENT_CHOICE && value && g_str_equal(value->words[0], word);
}

static void suggest_size(BtOpCall *call, const BtEditor *editor, const BtParam *param, const BtValue *value)
{
    static const struct {
        const char *key, *word; /* what is set; any value if `word` is NULL */
        const char *size;
        double share; /* of the objects' size */
    } sizes[] = {
        {"pattern", "checker", "texture-size", 0.08},        {"pattern", "wood", "texture-size", 0.025},
        {"pattern", "marble", "texture-size", 0.2},          {"bump", NULL, "bump-height", 0.003},
        {"displacement", NULL, "displacement-height", 0.01}, {"texture", NULL, "texture-size", 0.2},
    };
    double size = bt_box_size(bt_selection_box(editor->selection, editor->committed));
    /* A plane has no size of its own. */
    size = size > 0 ? size : 2 * bt_box_size(editor->committed->hull);
    g_autoptr(BtSelection) objects = bt_selection_ungrouped(editor->selection, editor->committed);
    const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(objects, 0)->id);
    const BtRecord *material =
        bt_document_material(editor->committed->document, item->result->object->material);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes) && value && size > 0; i++)
        if (g_str_equal(param->name, sizes[i].key) &&
            (sizes[i].word ? is_choice(param, value, sizes[i].word)
                           : !material || !bt_record_value(material, sizes[i].size)))
            add_field(call, &bt_material_schema, sizes[i].size, round_number(sizes[i].share * size));
    /* Far from its origin a pattern is too fine for the viewport's floats. */
    BtVec3 middle = bt_box_center(bt_selection_box(editor->selection, editor->committed));
    if (g_str_equal(param->name, "pattern") &&
        bt_vec3_distance(middle, item->material->pattern.origin) > 100 * size)
        add_field(call, &bt_material_schema, "pattern-origin",
                  bt_value_new_vector(bt_round_to_pixel(middle, size)));
    if (is_choice(param, value, "wood") && !(material && bt_record_value(material, "pattern-color")))
        add_field(call, &bt_material_schema, "pattern-color",
                  bt_value_new_vector(bt_round_to_pixel(
                      bt_vec3_mul(item->material->diffuse, bt_vec3(0.3, 0.22, 0.15)), 0.002)));
}

void bt_editor_set_material(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous)
{
    g_auto(BtOpCall) call = bt_op_call("set-material", editor->selection);
    bt_op_call_add_field(&call, param, value);
    suggest_size(&call, editor, param, value);
    bt_editor_commit(editor, &call, continuous ? param->name : NULL);
}

void bt_editor_set_viewport(BtEditor *editor, const char *name, const BtValue *value)
{
    g_autoptr(BtRecord) viewport = bt_views_viewport_record(&editor->views);
    g_autoptr(GError) error = NULL;
    bt_record_take(viewport, name, value ? bt_value_ref(value) : NULL);
    if (bt_record_check(viewport, &error))
        bt_views_read_viewport(&editor->views, viewport);
    else
        bt_editor_say_error(editor, error, &bt_viewport_schema);
    /* More than the camera alone, so that the viewport does not take it for a move and paint coarsely. */
    bt_editor_changed(editor, BT_CHANGED_CAMERA | BT_CHANGED_OVERLAY);
}

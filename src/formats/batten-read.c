#include "formats/census.h"
#include "formats/codecs.h"
#include "formats/json.h"
#include "geom/error.h"
#include "geom/number.h"
#include "model/edit.h"

#include <glib/gi18n-lib.h>

static bool fail_on_key(const char *key, const GString *known, GError **error)
{
    return bt_fail(error, _("unknown key “%s”; the keys here are %s"), key, known->str);
}

static bool fail_on_type(const char *type, const GString *known, GError **error)
{
    if (!type)
        return bt_fail(error, _("“type” must be given, as one of %s"), known->str);
    return bt_fail(error, _("unknown type “%s”; the types are %s"), type, known->str);
}

static bool check_braces(const BtJson *json, GError **error)
{
    return bt_json_is(json, BT_JSON_OBJECT) ||
           bt_fail(error, _("expected keys and values in curly brackets"));
}

/* A parameter that the record already holds cannot be given as a key. The key `passed_over` may be NULL. */
static bool read_fields(BtRecord *record, const BtJson *json, const char *passed_over, GError **error)
{
    if (!check_braces(json, error))
        return false;

    const BtSchema *schema = bt_record_schema(record);
    for (int i = 0; i < bt_json_n_keys(json); i++) {
        const char *key = bt_json_key(json, i);
        const BtJson *member = bt_json_member(json, i);
        if (g_strcmp0(key, passed_over) == 0)
            continue;
        const BtParam *param = bt_schema_find(schema, key);
        if (!param || bt_record_value(record, key)) {
            g_autoptr(GString) known = g_string_new(NULL);
            for (int k = 0; k < bt_schema_count(schema); k++)
                if (bt_schema_param(schema, k) != param)
                    bt_words_append(known, bt_schema_param(schema, k)->name);
            return fail_on_key(key, known, error);
        }
        BtValue *value = bt_json_read_value(param, member, error);
        if (!value)
            return false;
        bt_record_take(record, key, value);
    }
    return bt_record_check(record, error);
}

static BtRecord *read_record(const BtSchema *schema, const BtJson *json, GError **error)
{
    g_autoptr(BtRecord) record = bt_record_new(schema);
    return read_fields(record, json, NULL, error) ? g_steal_pointer(&record) : NULL;
}

/* The type picks the schema and is no part of it. */
static BtRecord *read_typed_record(const BtSchema *schema, const BtJson *json, GError **error)
{
    g_autoptr(BtRecord) record = bt_record_new(schema);
    return read_fields(record, json, "type", error) ? g_steal_pointer(&record) : NULL;
}

static const char *text_member(const BtJson *json, const char *key)
{
    const char *text = bt_json_text(bt_json_find(json, key));
    return text && *text ? text : NULL;
}

static const BtObjectType *read_object_type(const BtJson *json, GError **error)
{
    if (!check_braces(json, error))
        return NULL;
    const char *name = text_member(json, "type");
    const BtObjectType *type = name ? bt_object_type_find(name) : NULL;
    if (!type) {
        g_autoptr(GString) known = g_string_new(NULL);
        for (const BtObjectType *const *each = bt_object_types(); *each; each++)
            bt_words_append(known, (*each)->name);
        fail_on_type(name, known, error);
    }
    return type;
}

static BtObject *read_object(const BtJson *json, size_t index, GError **error)
{
    const BtObjectType *type = read_object_type(json, error);
    g_autoptr(BtRecord) fields = type ? read_typed_record(&type->schema, json, error) : NULL;
    BtObject *object = fields ? bt_object_new(type, fields, error) : NULL;

    const char *id = text_member(json, "id");
    if (!object && !id)
        g_prefix_error(error, _("object %zu: "), index + 1);
    else if (!fields)
        g_prefix_error(error, _("object “%s”: "), id);
    return object;
}

static BtRecord *read_light(const BtJson *json, GError **error)
{
    if (!check_braces(json, error))
        return NULL;
    const char *name = text_member(json, "type");
    g_autoptr(GString) known = g_string_new(NULL);
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++) {
        if (g_strcmp0(bt_light_choices[kind].word, name) == 0)
            return read_typed_record(&bt_light_schemas[kind], json, error);
        bt_words_append(known, bt_light_choices[kind].word);
    }
    fail_on_type(name, known, error);
    return NULL;
}

/* The sections of the file. */

typedef struct {
    BtEdit *edit;
    BtViews *views;
} Model;

static bool read_units(const BtJson *json, const Model *model, GError **error)
{
    const BtParam param = {"units", .element = BT_ELEMENT_CHOICE, .choices = bt_units_choices};
    g_autoptr(BtValue) value = bt_json_read_value(&param, json, error);
    if (value)
        bt_edit_set_units(model->edit, (BtUnits)bt_param_find_choice(&param, value->words[0]));
    return value != NULL;
}

static bool read_json_schema(const BtJson *json, const Model *model, GError **error)
{
    const BtParam param = {"$schema", .element = BT_ELEMENT_WORD};
    g_autoptr(BtValue) value = bt_json_read_value(&param, json, error);
    if (value)
        bt_edit_set_json_schema(model->edit, value->words[0]);
    return value != NULL;
}

static bool read_objects(const BtJson *json, const Model *model, GError **error)
{
    if (!bt_json_is(json, BT_JSON_LIST))
        return bt_fail(error, _("“%s” must be a list in square brackets"), "objects");
    for (int i = 0; i < bt_json_length(json); i++) {
        g_autoptr(BtObject) object = read_object(bt_json_item(json, i), i, error);
        if (!object)
            return false;
        bt_edit_add(model->edit, object);
        /* The next objects can use its memory. */
        bt_json_clear(bt_json_item(json, i));
    }
    return true;
}

static bool read_materials(const BtJson *json, const Model *model, GError **error)
{
    if (!check_braces(json, error)) {
        g_prefix_error(error, "materials: ");
        return false;
    }

    for (int i = 0; i < bt_json_n_keys(json); i++) {
        const char *id = bt_json_key(json, i);
        const BtJson *member = bt_json_member(json, i);
        g_autoptr(BtRecord) material = bt_record_new(&bt_material_schema);
        bt_record_take(material, "id", bt_value_new_word(id));
        if (!read_fields(material, member, NULL, error)) {
            g_prefix_error(error, _("material “%s”: "), id);
            return false;
        }
        bt_edit_put_material(model->edit, material);
    }
    return true;
}

static bool read_lights(const BtJson *json, const Model *model, GError **error)
{
    if (!bt_json_is(json, BT_JSON_LIST))
        return bt_fail(error, _("“%s” must be a list in square brackets"), "lights");

    g_autoptr(GPtrArray) lights = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    for (guint i = 0; i < (guint)bt_json_length(json); i++) {
        BtRecord *light = read_light(bt_json_item(json, (int)i), error);
        if (!light) {
            g_prefix_error(error, _("light %u: "), i + 1);
            return false;
        }
        g_ptr_array_add(lights, light);
    }
    bt_edit_set_lights(model->edit, (const BtRecord *const *)lights->pdata, (int)lights->len);
    return true;
}

static bool read_camera(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) camera = read_record(&bt_camera_schema, json, error);
    if (camera && bt_views_read_camera(model->views, camera, error))
        return true;
    g_prefix_error(error, "camera: ");
    return false;
}

static bool read_canvas(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) canvas = read_record(&bt_canvas_schema, json, error);
    if (canvas && bt_views_read_canvas(model->views, canvas, error))
        return true;
    g_prefix_error(error, "canvas: ");
    return false;
}

static bool read_viewport(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) viewport = read_record(&bt_viewport_schema, json, error);
    if (viewport)
        bt_views_read_viewport(model->views, viewport);
    g_prefix_error(error, "viewport: ");
    return viewport != NULL;
}

static bool read_explain(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) explain = read_record(&bt_explain_schema, json, error);
    if (explain && bt_explain_read(&model->views->explain, explain, error))
        return true;
    g_prefix_error(error, "explain: ");
    return false;
}

static bool read_analysis(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) analysis = read_record(&bt_analysis_schema, json, error);
    if (analysis)
        bt_settings_read(&model->views->analysis, analysis);
    g_prefix_error(error, "analysis: ");
    return analysis != NULL;
}

static bool read_views(const BtJson *json, const Model *model, GError **error)
{
    if (!check_braces(json, error)) {
        g_prefix_error(error, "views: ");
        return false;
    }

    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    for (int i = 0; i < bt_json_n_keys(json); i++) {
        const char *id = bt_json_key(json, i);
        const BtJson *member = bt_json_member(json, i);
        BtRecord *view = bt_record_new(&bt_named_view_schema);
        g_ptr_array_add(views, view);
        bt_record_take(view, "id", bt_value_new_word(id));
        if (!read_fields(view, member, NULL, error)) {
            g_prefix_error(error, _("view “%s”: "), id);
            return false;
        }
    }
    bt_edit_set_views(model->edit, (const BtRecord *const *)views->pdata, (int)views->len);
    return true;
}

static bool read_render(const BtJson *json, const Model *model, GError **error)
{
    g_autoptr(BtRecord) render = read_record(&bt_render_schema, json, error);
    if (!render) {
        g_prefix_error(error, "render: ");
        return false;
    }
    bt_edit_set_render(model->edit, render);
    return true;
}

static bool read_section(const char *key, const BtJson *json, const Model *model, GError **error)
{
    static const struct {
        const char *key;
        bool (*read)(const BtJson *json, const Model *model, GError **error);
    } sections[] = {
        {"units", read_units},     {"objects", read_objects},   {"materials", read_materials},
        {"lights", read_lights},   {"camera", read_camera},     {"canvas", read_canvas},
        {"render", read_render},   {"views", read_views},       {"viewport", read_viewport},
        {"explain", read_explain}, {"analysis", read_analysis}, {"$schema", read_json_schema},
    };

    g_autoptr(GString) known = g_string_new("batten");
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (g_str_equal(sections[i].key, key))
            return sections[i].read(json, model, error);
        bt_words_append(known, sections[i].key);
    }
    return fail_on_key(key, known, error);
}

static bool check_version(const BtJson *root, GError **error)
{
    const BtJson *json = bt_json_find(root, "batten");
    if (!json)
        return bt_fail(error, _("the key “batten” is missing; a model starts with {\"batten\": %d"),
                       BT_FILE_VERSION);

    double version = bt_json_number(json);
    if (version > BT_FILE_VERSION)
        return bt_fail(error,
                       _("the file has format version %s, but this Batten reads only up to version %d; "
                         "open it with a newer one"),
                       bt_number_text(version).text, BT_FILE_VERSION);
    if (version != BT_FILE_VERSION)
        return bt_fail(error, _("“batten” must be the format version, the number %d"), BT_FILE_VERSION);
    return true;
}

bool bt_batten_read(GBytes *bytes, BtLoaded *loaded, GError **error)
{
    size_t length;
    const char *text = bt_text_of_bytes(bytes, &length, error);
    g_auto(BtJson) root = {BT_JSON_NULL};
    if (!text || !bt_census_model(text, length, error) || !bt_json_parse(text, length, &root, error) ||
        !check_version(&root, error))
        return false;

    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    const Model model = {edit, &loaded->views};
    for (int i = 0; i < bt_json_n_keys(&root); i++) {
        const char *key = bt_json_key(&root, i);
        if (!g_str_equal(key, "batten") && !read_section(key, bt_json_member(&root, i), &model, error))
            return false;
    }

    loaded->document = bt_edit_finish(edit, error);
    loaded->native = true;
    return loaded->document != NULL;
}

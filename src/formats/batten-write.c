#include "formats/census.h"
#include "formats/codecs.h"
#include "formats/json.h"

/* The columns at which the sections, their entries and an entry's keys stand. */
enum {
    SECTION_INDENT = 2,
    ENTRY_INDENT = 4,
    KEY_INDENT = 6,
};

static void write_key(GString *out, int index, int indent, const char *key)
{
    bt_json_begin_item(out, index, indent);
    bt_json_write_string(out, key);
    g_string_append(out, ": ");
}

static bool takes_lines(const BtRecord *record)
{
    const BtSchema *schema = bt_record_schema(record);
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        if (bt_json_takes_lines(param) && bt_record_value(record, param->name))
            return true;
    }
    return false;
}

/* An object or a light starts with its id and its `type`. Other records have none, and a material's or view's
 * id is its key. */
static void write_record(GString *out, const BtRecord *record, const char *type)
{
    const BtSchema *schema = bt_record_schema(record);
    int indent = takes_lines(record) ? ENTRY_INDENT : BT_JSON_ONE_LINE;
    int count = 0;

    g_string_append_c(out, '{');
    if (type && bt_record_word(record, "id")) {
        write_key(out, count++, indent, "id");
        bt_json_write_string(out, bt_record_word(record, "id"));
    }
    if (type) {
        write_key(out, count++, indent, "type");
        bt_json_write_string(out, type);
    }
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        const BtValue *value = bt_record_value(record, param->name);
        if (value && !g_str_equal(param->name, "id")) {
            write_key(out, count++, indent, param->name);
            bt_json_write_value(out, param, value, KEY_INDENT);
        }
    }
    bt_json_end_items(out, count, indent, '}');
}

/* Every section follows the version. */
static void begin_section(GString *out, const char *key)
{
    write_key(out, 1, 0, key);
}

static void write_objects(GString *out, const BtDocument *document)
{
    begin_section(out, "objects");
    g_string_append_c(out, '[');
    for (int i = 0; i < document->n_objects; i++) {
        bt_json_begin_item(out, i, SECTION_INDENT);
        write_record(out, document->objects[i]->fields, document->objects[i]->type->name);
    }
    bt_json_end_items(out, document->n_objects, SECTION_INDENT, ']');
}

/* Each record under its id; nothing if there are none. */
static void write_named(GString *out, const char *key, const BtRecord *const *records, int count)
{
    if (count == 0)
        return;
    begin_section(out, key);
    g_string_append_c(out, '{');
    for (int i = 0; i < count; i++) {
        write_key(out, i, SECTION_INDENT, bt_record_word(records[i], "id"));
        write_record(out, records[i], NULL);
    }
    bt_json_end_items(out, count, SECTION_INDENT, '}');
}

static void write_lights(GString *out, const BtDocument *document)
{
    begin_section(out, "lights");
    g_string_append_c(out, '[');
    for (int i = 0; i < document->n_lights; i++) {
        bt_json_begin_item(out, i, SECTION_INDENT);
        write_record(out, document->lights[i], bt_light_choices[bt_light_kind(document->lights[i])].word);
    }
    bt_json_end_items(out, document->n_lights, SECTION_INDENT, ']');
}

/* Nothing for a record that is NULL or empty. */
static void write_settings(GString *out, const char *key, const BtRecord *record)
{
    g_autoptr(BtRecord) empty = record ? bt_record_new(bt_record_schema(record)) : NULL;
    if (record && !bt_record_equal(record, empty)) {
        begin_section(out, key);
        write_record(out, record, NULL);
    }
}

GBytes *bt_batten_write(const BtDocument *document, const BtViews *views, GError **error)
{
    if (!bt_census_document(document, error))
        return NULL;
    GString *out = g_string_new("{");
    write_key(out, 0, 0, "batten");
    g_string_append(out, G_STRINGIFY(BT_FILE_VERSION));
    if (document->json_schema) {
        begin_section(out, "$schema");
        bt_json_write_string(out, document->json_schema);
    }
    begin_section(out, "units");
    bt_json_write_string(out, bt_units_choices[document->units].word);

    write_objects(out, document);
    write_named(out, "materials", document->materials, document->n_materials);
    if (!document->studio)
        write_lights(out, document);

    g_autoptr(BtRecord) camera = views ? bt_views_camera_record(views) : NULL;
    g_autoptr(BtRecord) canvas = views ? bt_views_canvas_record(views) : NULL;
    g_autoptr(BtRecord) viewport = views ? bt_views_viewport_record(views) : NULL;
    g_autoptr(BtRecord) explain = views ? bt_explain_record(&views->explain) : NULL;
    g_autoptr(BtRecord) analysis = views ? bt_settings_record(&views->analysis, &bt_analysis_schema) : NULL;
    write_settings(out, "camera", camera);
    write_settings(out, "canvas", canvas);
    write_settings(out, "viewport", viewport);
    write_settings(out, "explain", explain);
    write_settings(out, "analysis", analysis);
    write_named(out, "views", document->views, document->n_views);
    write_settings(out, "render", document->render);
    g_string_append(out, "\n}\n");
    /* Whatever is saved must open again. */
    bool fits = bt_census_model(out->str, out->len, error);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(out);
    return fits ? g_steal_pointer(&bytes) : NULL;
}

/* The model file's JSON Schema, made from the declarations that the reader uses. */
#include <glib/gi18n-lib.h>

#include "cli/describe.h"
#include "formats/file-version.h"
#include "model/inputs.h"
#include "model/views.h"

/* Each function takes over the JSON that it is given. */

static json_t *either(json_t *first, json_t *second)
{
    return json_pack("{s[oo]}", "anyOf", first, second);
}

/* A `most` of 0 is no limit. */
static json_t *list_of(json_t *item, int least, int most)
{
    return json_pack("{ss so so* so*}", "type", "array", "items", item, "minItems",
                     least > 0 ? json_integer(least) : NULL, "maxItems",
                     most > 0 ? json_integer(most) : NULL);
}

static json_t *keys_of(json_t *properties, json_t *required)
{
    return json_pack("{ss so so sb}", "type", "object", "properties", properties, "required", required,
                     "additionalProperties", false);
}

static json_t *word(void)
{
    return json_pack("{ss si}", "type", "string", "minLength", 1);
}

static json_t *one_of(const BtChoice *choices)
{
    return json_pack("{so}", "enum", bt_describe_choices_json(choices));
}

static json_t *defined(const char *name)
{
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

static json_t *number(const BtParam *param)
{
    bool is_whole = param->element == BT_ELEMENT_INTEGER, is_between = param->range == BT_RANGE_BETWEEN;
    double limit = is_whole ? G_MAXINT : BT_MAX_NUMBER;
    double min = is_between ? param->min : param->range == BT_RANGE_ANY ? -limit : 0;
    return json_pack("{ss so so}", "type", is_whole ? "integer" : "number",
                     param->range == BT_RANGE_POSITIVE ? "exclusiveMinimum" : "minimum",
                     bt_describe_number_json(param, min), "maximum",
                     bt_describe_number_json(param, is_between ? param->max : limit));
}

static json_t *triple(const BtParam *param)
{
    bool is_color = param->element == BT_ELEMENT_COLOR;
    json_t *list = list_of(number(param), is_color ? 3 : 2, 3);
    if (param->quantity == BT_QUANTITY_DIRECTION)
        json_object_set_new(list, "contains", json_pack("{s{si}}", "not", "const", 0));
    return is_color || param->spreads ? either(list, number(param)) : list;
}

static json_t *element(const BtParam *param)
{
    switch (param->element) {
    case BT_ELEMENT_NUMBER:
    case BT_ELEMENT_INTEGER:
        return number(param);
    case BT_ELEMENT_FLAG:
        return json_pack("{ss}", "type", "boolean");
    case BT_ELEMENT_VECTOR:
    case BT_ELEMENT_COLOR:
        return triple(param);
    case BT_ELEMENT_CHOICE:
        return one_of(param->choices);
    case BT_ELEMENT_TRIM:
        return defined("loop");
    default:
        return param->input == BT_INPUT_NONE ? word() : defined("input");
    }
}

static json_t *value(const BtParam *param)
{
    if (param->layout == BT_LAYOUT_ONE)
        return element(param);
    if (param->layout == BT_LAYOUT_GRID)
        return list_of(list_of(element(param), 1, 0), MAX(1, param->length), param->length);
    if (param->layout == BT_LAYOUT_ROWS) {
        json_t *rows = list_of(list_of(element(param), 0, 0), param->length, param->length);
        return param->length > 1 ? rows : either(rows, list_of(element(param), 0, 0));
    }
    json_t *list = list_of(element(param), param->length, param->length);
    return param->spreads ? either(list, element(param)) : list;
}

static void add_param(json_t *keys, const BtParam *param)
{
    json_t *property = json_pack("{ss ss so*}", "title", _(param->label), "description", _(param->help),
                                 "default", bt_describe_default_json(param));
    json_object_update_new(property, value(param));
    json_object_set_new(json_object_get(keys, "properties"), param->name, property);
    if (param->presence == BT_PRESENCE_REQUIRED)
        json_array_append_new(json_object_get(keys, "required"), json_string(param->name));
}

/* The parameter `left_out` may be NULL. */
static json_t *record(const BtSchema *schema, const char *left_out)
{
    json_t *keys = keys_of(json_object(), json_array());
    for (int i = 0; i < bt_schema_count(schema); i++)
        if (g_strcmp0(bt_schema_param(schema, i)->name, left_out) != 0)
            add_param(keys, bt_schema_param(schema, i));
    return keys;
}

static json_t *records_by_id(const BtSchema *schema)
{
    return json_pack("{ss so so}", "type", "object", "propertyNames", word(), "additionalProperties",
                     record(schema, "id"));
}

/* With "if" and not "oneOf", a validator reports the faults of the named type alone. */
static void add_type(json_t *names, json_t *rules, const char *name, const BtSchema *schema)
{
    json_t *keys = record(schema, NULL);
    json_object_set_new(json_object_get(keys, "properties"), "type", json_true());
    json_array_append_new(names, json_string(name));
    json_array_append_new(rules, json_pack("{s{s{s{ss}} s[s]} so}", "if", "properties", "type", "const", name,
                                           "required", "type", "then", keys));
}

static json_t *typed_list(json_t *names, json_t *rules)
{
    return list_of(json_pack("{ss s{s{so}} s[s] so}", "type", "object", "properties", "type", "enum", names,
                             "required", "type", "allOf", rules),
                   0, 0);
}

static json_t *objects(void)
{
    json_t *names = json_array(), *rules = json_array();
    for (const BtObjectType *const *type = bt_object_types(); *type; type++)
        add_type(names, rules, (*type)->name, &(*type)->schema);
    json_t *list = typed_list(names, rules);
    /* Only an operation makes up an id. */
    json_array_append_new(json_object_get(json_object_get(list, "items"), "required"), json_string("id"));
    return list;
}

static json_t *lights(void)
{
    json_t *names = json_array(), *rules = json_array();
    for (int i = 0; i < BT_N_LIGHT_TYPES; i++)
        add_type(names, rules, bt_light_choices[i].word, &bt_light_schemas[i]);
    return typed_list(names, rules);
}

static json_t *input(void)
{
    json_t *properties = json_pack("{so s{ss si} so}", "of", word(), "part", "type", "integer", "minimum", 1,
                                   "edge", one_of(bt_edge_choices));
    return either(word(), keys_of(properties, json_pack("[s]", "of")));
}

static json_t *loop(void)
{
    static const char *const names[] = {"degree", "points", "weights", "knots"};
    json_t *curve = keys_of(json_object(), json_array());
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        add_param(curve, bt_schema_find(&bt_curve_type.schema, names[i]));
    return list_of(curve, 1, 0);
}

json_t *bt_model_json_schema(void)
{
    const struct {
        const char *key;
        json_t *rule;
    } sections[] = {
        {"batten", json_pack("{si}", "const", BT_FILE_VERSION)},
        {"$schema", word()},
        {"units", one_of(bt_units_choices)},
        {"objects", objects()},
        {"materials", records_by_id(&bt_material_schema)},
        {"lights", lights()},
        {"camera", record(&bt_camera_schema, NULL)},
        {"canvas", record(&bt_canvas_schema, NULL)},
        {"render", record(&bt_render_schema, NULL)},
        {"views", records_by_id(&bt_named_view_schema)},
        {"viewport", record(&bt_viewport_schema, NULL)},
        {"explain", record(&bt_explain_schema, NULL)},
        {"analysis", record(&bt_analysis_schema, NULL)},
    };
    json_t *properties = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        json_object_set_new(properties, sections[i].key, sections[i].rule);

    json_t *schema = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                               _("Batten model"));
    json_object_update_new(schema, keys_of(properties, json_pack("[s]", "batten")));
    json_object_set_new(schema, "definitions", json_pack("{so so}", "input", input(), "loop", loop()));
    return schema;
}

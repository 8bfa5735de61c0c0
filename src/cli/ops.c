#include "cli/command.h"
#include "cli/describe.h"
#include "ops/line.h"

static void print_text(const BtOperation *operation)
{
    g_autofree char *help = bt_describe_operation(operation);
    g_print("%s: %s\n", operation->name, help);
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        g_autofree char *value = bt_describe_value(param), *fallback = bt_describe_default(param);
        if (bt_describe_is_further_keys(param))
            g_print("  %-10s %s\n", _("KEY=VALUE"), _(param->help));
        else
            g_print("  %-10s %s (%s%s)\n  %-10s %s\n", param->name, value,
                    param->presence == BT_PRESENCE_DEFAULTED ? _("default ") : "", fallback, "",
                    _(param->help));
    }
    g_print(_("  Example: %s\n"), operation->example);
}

static void add_limits(json_t *json, const BtParam *param)
{
    if (param->length > 0)
        json_object_set_new(json, "length", json_integer(param->length));
    if (param->range != BT_RANGE_ANY)
        json_object_set_new(
            json, param->range == BT_RANGE_POSITIVE ? "above" : "min",
            bt_describe_number_json(param, param->range == BT_RANGE_BETWEEN ? param->min : 0));
    if (param->range == BT_RANGE_BETWEEN)
        json_object_set_new(json, "max", bt_describe_number_json(param, param->max));
    if (param->choices)
        json_object_set_new(json, "choices", bt_describe_choices_json(param->choices));
}

static json_t *param_json(const BtParam *param)
{
    static const char *const layouts[] = {[BT_LAYOUT_ONE] = "one",
                                          [BT_LAYOUT_LIST] = "list",
                                          [BT_LAYOUT_ROWS] = "rows",
                                          [BT_LAYOUT_GRID] = "grid"};
    static const char *const quantities[] = {[BT_QUANTITY_LENGTH] = "length",
                                             [BT_QUANTITY_POSITION] = "position",
                                             [BT_QUANTITY_DIRECTION] = "direction",
                                             [BT_QUANTITY_ANGLE] = "angle"};
    json_t *json =
        json_pack("{ss ss ss ss ss ss* sb so*}", "name", param->name, "label", _(param->label), "help",
                  _(param->help), "type", bt_describe_element(param), "layout", layouts[param->layout],
                  "quantity", quantities[param->quantity], "required",
                  param->presence == BT_PRESENCE_REQUIRED, "default", bt_describe_default_json(param));
    add_limits(json, param);
    return json;
}

static json_t *operation_json(const BtOperation *operation)
{
    json_t *params = json_array();
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        if (!bt_describe_is_further_keys(param))
            json_array_append_new(params, param_json(param));
    }
    g_autofree char *help = bt_describe_operation(operation);
    return json_pack("{ss ss ss ss sb so}", "name", operation->name, "label", _(operation->label), "help",
                     help, "example", operation->example, "further_keys", operation->open_ended, "parameters",
                     params);
}

/* Takes over `json`. */
static void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    json_decref(json);
    g_print("\n");
}

static void print_all(bool json)
{
    json_t *list = json ? json_array() : NULL;
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        if (list) {
            json_array_append_new(list, operation_json(*operation));
        } else {
            print_text(*operation);
            g_print("%s", operation[1] ? "\n" : "");
        }
    }
    if (list)
        print_json(list);
}

static bool ops(const BtCall *call, GError **error)
{
    gboolean json = FALSE, markdown = FALSE, schema = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, N_("Print the manual’s reference page"), NULL},
        {"schema", 0, 0, G_OPTION_ARG_NONE, &schema, N_("Print the JSON Schema of the model file"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    if (!arguments)
        return false;
    if (markdown && (json || arguments[0]))
        return bt_misuse(error, _("--markdown goes with neither --json nor a name"));
    if (schema && (json || markdown || arguments[0]))
        return bt_misuse(error, _("--schema goes with neither another option nor a name"));

    if (schema) {
        print_json(bt_model_json_schema());
    } else if (markdown) {
        bt_print_reference();
    } else if (!arguments[0]) {
        print_all(json);
    } else {
        const BtOperation *operation = bt_line_find_operation(arguments[0], error);
        if (!operation)
            return false;
        if (json)
            print_json(operation_json(operation));
        else
            print_text(operation);
    }
    return true;
}

const BtCliCommand bt_ops_command = {
    .name = "ops",
    .usage = "[NAME]",
    .summary = N_("List the operations that “run” applies, with their keys"),
    .details = N_("With a name, shows only that operation.\n\nExample:\n  batten-cli ops rotate\n"),
    .max_arguments = 1,
    .run = ops,
};

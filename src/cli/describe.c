#include "cli/describe.h"

#include <glib/gi18n-lib.h>

#include "formats/value-text.h"
#include "geom/number.h"

static const BtChoice elements[] = {
    [BT_ELEMENT_NUMBER] = {"number", N_("number")},
    [BT_ELEMENT_INTEGER] = {"integer", N_("whole number")},
    [BT_ELEMENT_FLAG] = {"flag", N_("true or false")},
    [BT_ELEMENT_VECTOR] = {"vector", N_("vector")},
    [BT_ELEMENT_COLOR] = {"color", N_("colour")},
    [BT_ELEMENT_WORD] = {"word", N_("text")},
    [BT_ELEMENT_CHOICE] = {"choice", N_("one of")},
    [BT_ELEMENT_OBJECT] = {"object", N_("object id")},
    [BT_ELEMENT_MATERIAL] = {"material", N_("material id")},
    [BT_ELEMENT_PATH] = {"path", N_("path of a file")},
    [BT_ELEMENT_TRIM] = {"loop", N_("loop of curves")},
};

const char *bt_describe_element(const BtParam *param)
{
    return elements[param->element].word;
}

bool bt_describe_is_further_keys(const BtParam *param)
{
    return g_str_equal(param->name, "fields");
}

static const char *noun(const BtParam *param)
{
    bool is_vector = param->element == BT_ELEMENT_VECTOR;
    switch (param->quantity) {
    case BT_QUANTITY_LENGTH:
        return is_vector ? _("vector") : _("length");
    case BT_QUANTITY_POSITION:
        return is_vector ? _("point") : _("coordinate");
    case BT_QUANTITY_DIRECTION:
        return _("direction");
    case BT_QUANTITY_ANGLE:
        return _("degrees");
    default:
        return _(elements[param->element].label);
    }
}

static void append_range(GString *text, const BtParam *param)
{
    if (param->range == BT_RANGE_POSITIVE)
        g_string_append(text, " > 0");
    else if (param->range == BT_RANGE_NOT_NEGATIVE)
        g_string_append(text, " ≥ 0");
    else if (param->range == BT_RANGE_BETWEEN)
        g_string_append_printf(text, _(" from %s to %s"), bt_number_text(param->min).text,
                               bt_number_text(param->max).text);
    for (int i = 0; param->choices && param->choices[i].word; i++)
        g_string_append_printf(text, "%s %s", i ? "," : "", param->choices[i].word);
}

char *bt_describe_value(const BtParam *param)
{
    GString *text = g_string_new(NULL);
    if (param->length > 0)
        g_string_append_printf(text, "%d × ", param->length);
    if (param->layout == BT_LAYOUT_LIST && param->length == 0)
        g_string_append(text, _("list: "));
    else if (param->layout == BT_LAYOUT_ROWS)
        g_string_append(text, param->length ? _("list: ") : _("lists: "));
    else if (param->layout == BT_LAYOUT_GRID)
        g_string_append(text, _("grid: "));
    g_string_append(text, noun(param));
    append_range(text, param);
    if (param->spreads)
        g_string_append(text, _(", or one for all"));
    return g_string_free(text, FALSE);
}

char *bt_describe_default(const BtParam *param)
{
    g_autoptr(BtValue) value = bt_param_default(param);
    if (value)
        return bt_value_print(param, value);
    return g_strdup(param->presence == BT_PRESENCE_REQUIRED ? _("required") : _("optional"));
}

char *bt_describe_operation(const BtOperation *operation)
{
    const char *parts = operation->adds ? operation->adds->parts_help : NULL;
    return parts ? g_strdup_printf(C_("two sentences", "%s %s"), _(operation->help), _(parts))
                 : g_strdup(_(operation->help));
}

json_t *bt_describe_number_json(const BtParam *param, double number)
{
    if (param->element == BT_ELEMENT_FLAG)
        return json_boolean(number != 0);
    return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

json_t *bt_describe_default_json(const BtParam *param)
{
    g_autoptr(BtValue) value = bt_param_default(param);
    if (!value)
        return NULL;
    if (value->words)
        return json_string(value->words[0]);
    int count = value->count * value->width;
    if (count == 1)
        return bt_describe_number_json(param, value->numbers[0]);
    json_t *numbers = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(numbers, bt_describe_number_json(param, value->numbers[i]));
    return numbers;
}

json_t *bt_describe_choices_json(const BtChoice *choices)
{
    json_t *words = json_array();
    for (; choices->word; choices++)
        json_array_append_new(words, json_string(choices->word));
    return words;
}

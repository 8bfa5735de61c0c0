#include "formats/json.h"

#include "formats/json-trims.h"
#include "formats/reference.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>

/* The elements of one value, gathered row by row. */
typedef struct {
    const BtParam *param;
    GArray *numbers;
    GArray *words; /* BtReference, borrowed from the JSON */
    GArray *row_lengths;
} Elements;

static void elements_clear(Elements *elements)
{
    g_array_unref(elements->numbers);
    g_array_unref(elements->words);
    g_array_unref(elements->row_lengths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Elements, elements_clear)

static bool add_number(Elements *elements, const BtJson *json)
{
    double number = bt_json_is(json, BT_JSON_FLAG) ? json->number : bt_json_number(json);
    g_array_append_val(elements->numbers, number);
    return bt_json_is(json, elements->param->element == BT_ELEMENT_FLAG ? BT_JSON_FLAG : BT_JSON_NUMBER);
}

static bool add_triple(Elements *elements, const BtJson *json)
{
    const BtParam *param = elements->param;
    bool is_color = param->element == BT_ELEMENT_COLOR;
    bool spread = bt_json_is(json, BT_JSON_NUMBER) && (param->spreads || is_color);
    int size = bt_json_length(json);
    if (!spread && size != 3 && (size != 2 || is_color))
        return false;

    /* A flat point lies at z = 0, but factors for x and y leave z as it is. */
    double triple[3] = {[2] = param->spreads ? 1 : 0};
    for (int k = 0; k < (spread ? 3 : size); k++) {
        const BtJson *number = spread ? json : bt_json_item(json, k);
        if (!bt_json_is(number, BT_JSON_NUMBER))
            return false;
        triple[k] = number->number;
    }
    g_array_append_vals(elements->numbers, triple, 3);
    return true;
}

static const char *element_rule(const BtParam *param)
{
    switch (param->element) {
    case BT_ELEMENT_NUMBER:
        return _("must be a number");
    case BT_ELEMENT_INTEGER:
        return _("must be a whole number");
    case BT_ELEMENT_FLAG:
        return _("must be true or false");
    case BT_ELEMENT_VECTOR:
        return _("must be two or three numbers, [x, y] or [x, y, z]");
    case BT_ELEMENT_COLOR:
        return _("must be three numbers, [red, green, blue], or one for a grey");
    default:
        return _("must be text in double quotes");
    }
}

/* A choice may be typed in any letter case. */
static const char *proper_word(const BtParam *param, const char *word)
{
    for (const BtChoice *choice = param->choices; choice && choice->word; choice++)
        if (g_ascii_strcasecmp(choice->word, word) == 0)
            return choice->word;
    return word;
}

static bool add_element(Elements *elements, const BtJson *json, int column, GError **error)
{
    int width = bt_param_width(elements->param);
    if (width == 0 && bt_json_is(json, BT_JSON_STRING)) {
        BtReference word = {proper_word(elements->param, bt_json_text(json))};
        g_array_append_val(elements->words, word);
        return true;
    }
    if ((width == 1 && add_number(elements, json)) || (width == 3 && add_triple(elements, json)))
        return true;

    g_autofree char *place = bt_param_place(elements->param, (int)elements->row_lengths->len, column);
    if (elements->param->input != BT_INPUT_NONE) {
        BtReference reference;
        bool read = bt_json_read_reference(json, &reference, error);
        g_array_append_val(elements->words, reference);
        if (!read)
            g_prefix_error(error, _("“%s”: "), place);
        return read;
    }
    return bt_fail(error, _("“%s” %s"), place, element_rule(elements->param));
}

/* A row of `length` elements: those of the array `json`, or, if `repeat`, `json` itself each time. */
static bool add_row(Elements *elements, const BtJson *json, int length, bool repeat, GError **error)
{
    for (int column = 0; column < length; column++)
        if (!add_element(elements, repeat ? json : bt_json_item(json, column), column, error))
            return false;
    g_array_append_val(elements->row_lengths, length);
    return true;
}

/* How many arrays open before the first thing that is none. */
static int nesting(const BtJson *json)
{
    int depth = 0;
    for (; bt_json_is(json, BT_JSON_LIST); json = bt_json_item(json, 0))
        depth++;
    return depth;
}

static bool fail_on_nesting(const BtParam *param, GError **error)
{
    bool of_points = bt_param_width(param) == 3;
    if (param->layout == BT_LAYOUT_LIST && !of_points)
        return bt_fail(error, _("“%s” must be a list in square brackets"), param->name);
    const char *example = !of_points                        ? "[[1,2],[3,4]]"
                          : param->layout == BT_LAYOUT_LIST ? "[[0,0,0],[1,2,3]]"
                                                            : "[[[0,0,0],[0,1,0]],[[1,0,0],[1,1,0]]]";
    return bt_fail(error, _("“%s” must be JSON arrays nested as in %s"), param->name, example);
}

static bool add_rows(Elements *elements, const BtJson *json, GError **error)
{
    const BtParam *param = elements->param;
    if (param->layout == BT_LAYOUT_ONE)
        return add_row(elements, json, 1, true, error);
    if (param->layout == BT_LAYOUT_LIST && param->spreads && !bt_json_is(json, BT_JSON_LIST))
        return add_row(elements, json, MAX(1, param->length), true, error);

    int size = bt_json_length(json);
    int list_depth = nesting(json) - (bt_param_width(param) == 3 && size > 0);
    if (list_depth < 1 || (param->layout == BT_LAYOUT_GRID && list_depth < 2 && size > 0))
        return fail_on_nesting(param, error);
    if (param->layout == BT_LAYOUT_LIST || list_depth == 1)
        return add_row(elements, json, size, false, error);

    for (int i = 0; i < size; i++) {
        const BtJson *row = bt_json_item(json, i);
        if (!bt_json_is(row, BT_JSON_LIST))
            return fail_on_nesting(param, error);
        if (!add_row(elements, row, bt_json_length(row), false, error))
            return false;
    }
    return true;
}

static BtValue *read_unchecked(const BtParam *param, const BtJson *json, GError **error)
{
    if (param->element == BT_ELEMENT_TRIM)
        return bt_json_read_trims(param, json, error);
    /* A grey stays one number, so that saving writes what was read. */
    if (param->element == BT_ELEMENT_COLOR && param->layout == BT_LAYOUT_ONE &&
        bt_json_is(json, BT_JSON_NUMBER))
        return bt_value_new_number(bt_json_number(json));

    g_auto(Elements) elements = {param, g_array_new(FALSE, FALSE, sizeof(double)),
                                 g_array_new(FALSE, FALSE, sizeof(BtReference)),
                                 g_array_new(FALSE, FALSE, sizeof(int))};
    if (!add_rows(&elements, json, error))
        return NULL;
    if (bt_param_width(param) == 0)
        return bt_value_new_references((const BtReference *)elements.words->data, (int)elements.words->len);
    return bt_value_new_rows((const double *)elements.numbers->data, bt_param_width(param),
                             (const int *)elements.row_lengths->data, (int)elements.row_lengths->len);
}

BtValue *bt_json_read_value(const BtParam *param, const BtJson *json, GError **error)
{
    g_autoptr(BtValue) value = read_unchecked(param, json, error);
    return value && bt_param_check(param, value, error) ? g_steal_pointer(&value) : NULL;
}

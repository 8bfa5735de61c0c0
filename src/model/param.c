#include "model/param.h"

#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

int bt_schema_count(const BtSchema *schema)
{
    return schema ? bt_schema_count(schema->base) + schema->n_params : 0;
}

const BtParam *bt_schema_param(const BtSchema *schema, int index)
{
    g_assert(schema && index >= 0);
    int inherited = bt_schema_count(schema->base);
    if (index < inherited)
        return bt_schema_param(schema->base, index);
    g_assert(index - inherited < schema->n_params);
    return &schema->params[index - inherited];
}

const BtParam *bt_schema_find(const BtSchema *schema, const char *name)
{
    for (; schema; schema = schema->base)
        for (int i = 0; i < schema->n_params; i++)
            if (*schema->params[i].name == *name && g_str_equal(schema->params[i].name, name))
                return &schema->params[i];
    return NULL;
}

int bt_param_width(const BtParam *param)
{
    switch (param->element) {
    case BT_ELEMENT_NUMBER:
    case BT_ELEMENT_INTEGER:
    case BT_ELEMENT_FLAG:
        return 1;
    case BT_ELEMENT_VECTOR:
    case BT_ELEMENT_COLOR:
        return 3;
    default:
        return 0;
    }
}

int bt_param_find_choice(const BtParam *param, const char *word)
{
    for (int i = 0; param->choices[i].word; i++)
        if (g_str_equal(param->choices[i].word, word))
            return i;
    return -1;
}

char *bt_param_place(const BtParam *param, int row, int column)
{
    switch (param->layout) {
    case BT_LAYOUT_ONE:
        return g_strdup(param->name);
    case BT_LAYOUT_LIST:
        return g_strdup_printf("%s[%d]", param->name, column);
    default:
        return g_strdup_printf("%s[%d][%d]", param->name, row, column);
    }
}

BtValue *bt_param_default(const BtParam *param)
{
    if (param->presence != BT_PRESENCE_DEFAULTED)
        return NULL;
    if (param->element == BT_ELEMENT_CHOICE)
        return bt_value_new_word(param->choices[0].word);

    int width = bt_param_width(param);
    int count = param->layout == BT_LAYOUT_ONE ? 1 : param->length;
    if (width == 0)
        return NULL;
    g_assert(count * width <= (int)G_N_ELEMENTS(param->fallback));
    return bt_value_new_rows(param->fallback, width, &count, 1);
}

static bool check_rows(const BtParam *param, const BtValue *value, GError **error)
{
    if (param->length > 0 && value->n_rows != param->length)
        return bt_fail(error,
                       g_dngettext(GETTEXT_PACKAGE, "“%s” needs %d list, but has %d",
                                   "“%s” needs %d lists, but has %d", param->length),
                       param->name, param->length, value->n_rows);
    if (param->layout == BT_LAYOUT_ROWS)
        return true;

    if (value->count == 0)
        return bt_fail(error, _("“%s” is empty"), param->name);
    for (int row = 1; row < value->n_rows; row++)
        if (bt_value_row_length(value, row) != bt_value_row_length(value, 0))
            return bt_fail(error, _("the rows of “%s” differ in length: row 0 has %d, but row %d has %d"),
                           param->name, bt_value_row_length(value, 0), row, bt_value_row_length(value, row));
    return true;
}

static bool check_layout(const BtParam *param, const BtValue *value, GError **error)
{
    bool is_grey = param->element == BT_ELEMENT_COLOR && value->width == 1;
    if ((value->width != bt_param_width(param) && !is_grey) ||
        (param->element == BT_ELEMENT_TRIM) != (value->trim != NULL))
        return bt_fail(error, _("“%s” holds the wrong kind of value"), param->name);
    if (param->layout == BT_LAYOUT_ROWS || param->layout == BT_LAYOUT_GRID)
        return check_rows(param, value, error);
    if (value->n_rows != 1)
        return bt_fail(error, _("“%s” must not be a list of lists"), param->name);

    int wanted = param->layout == BT_LAYOUT_ONE ? 1 : param->length;
    if (wanted > 0 && value->count != wanted)
        return bt_fail(error,
                       g_dngettext(GETTEXT_PACKAGE, "“%s” needs %d value, but has %d",
                                   "“%s” needs %d values, but has %d", wanted),
                       param->name, wanted, value->count);
    return true;
}

/* These give the rule that an element breaks, or NULL. */

static char *broken_range(const BtParam *param, double x)
{
    if (param->range == BT_RANGE_POSITIVE && x <= 0)
        return g_strdup(_("must be greater than 0"));
    if (param->range == BT_RANGE_NOT_NEGATIVE && x < 0)
        return g_strdup(_("must not be negative"));

    double limit = param->element == BT_ELEMENT_INTEGER ? G_MAXINT : BT_MAX_NUMBER;
    double min = param->range == BT_RANGE_BETWEEN ? param->min : -limit;
    double max = param->range == BT_RANGE_BETWEEN ? param->max : limit;
    if (x < min || x > max)
        return g_strdup_printf(_("must be from %s to %s"), bt_number_text(min).text,
                               bt_number_text(max).text);
    return NULL;
}

static char *broken_number_rule(const BtParam *param, double x)
{
    if (!isfinite(x))
        return g_strdup(_("must be a finite number"));
    if (param->element == BT_ELEMENT_FLAG)
        return x == 0 || x == 1 ? NULL : g_strdup(_("must be true or false"));

    g_autofree char *rule = param->element == BT_ELEMENT_INTEGER && x != floor(x)
                                ? g_strdup(_("must be a whole number"))
                                : broken_range(param, x);
    /* Translators: the first is a rule such as "must not be negative", the second a number. */
    return rule ? g_strdup_printf(_("%s, but is %s"), rule, bt_number_text(x).text) : NULL;
}

static char *broken_word_rule(const BtParam *param, const char *word)
{
    if (!*word)
        return g_strdup(_("must not be empty"));
    if (!g_utf8_validate(word, -1, NULL))
        return g_strdup(_("must be UTF-8 text"));
    if (param->element != BT_ELEMENT_CHOICE || bt_param_find_choice(param, word) >= 0)
        return NULL;

    g_autofree char *words = bt_choices_list(param->choices);
    return g_strdup_printf(_("must be one of %s, but is “%s”"), words, word);
}

static char *broken_rule(const BtParam *param, const BtValue *value, int index)
{
    if (value->width == 0)
        return broken_word_rule(param, value->words[index]);

    double square = 0;
    for (int k = 0; k < value->width; k++) {
        double x = value->numbers[index * value->width + k];
        char *rule = broken_number_rule(param, x);
        if (rule)
            return rule;
        square += x * x;
    }
    if (param->quantity == BT_QUANTITY_DIRECTION && square == 0)
        return g_strdup(_("is a direction, so it must not be zero"));
    return NULL;
}

/* A quick pass over points, weights and knots, which come by the million. */
static bool has_ordinary_numbers(const BtParam *param, const BtValue *value)
{
    if ((param->element != BT_ELEMENT_NUMBER && param->element != BT_ELEMENT_VECTOR) ||
        param->quantity == BT_QUANTITY_DIRECTION || param->range == BT_RANGE_BETWEEN)
        return false;
    double above = param->range == BT_RANGE_ANY ? -BT_MAX_NUMBER : 0;
    for (int i = 0; i < value->count * value->width; i++)
        if (!(value->numbers[i] > above && value->numbers[i] <= BT_MAX_NUMBER))
            return false;
    return true;
}

bool bt_param_check(const BtParam *param, const BtValue *value, GError **error)
{
    if (!check_layout(param, value, error))
        return false;
    if (has_ordinary_numbers(param, value))
        return true;

    for (int row = 0; row < value->n_rows; row++)
        for (int column = 0; column < bt_value_row_length(value, row); column++) {
            g_autofree char *rule = broken_rule(param, value, value->row_starts[row] + column);
            if (rule) {
                g_autofree char *place = bt_param_place(param, row, column);
                /* Translators: a parameter's name, then a rule such as "must not be empty". */
                return bt_fail(error, _("“%s” %s"), place, rule);
            }
        }
    return true;
}

int bt_choices_find(const BtChoice *choices, const char *word)
{
    return bt_param_find_choice(&(BtParam){.choices = choices}, word);
}

void bt_words_append(GString *words, const char *word)
{
    g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", word);
}

char *bt_choices_list(const BtChoice *choices)
{
    GString *words = g_string_new(NULL);
    for (; choices->word; choices++)
        bt_words_append(words, choices->word);
    return g_string_free(words, FALSE);
}

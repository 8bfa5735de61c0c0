#include "formats/value-text.h"

#include "formats/json-trims.h"
#include "formats/reference.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A grid of points, and one more so that the message can say what nesting is wanted. */
#define MAX_NESTING 4
#define EMPTY_LIST ((BtJson){BT_JSON_LIST, .items = NULL})

/* Numbers and flags are scanned here and not by the JSON parser, which refuses .5, +1 and lists without
 * brackets. */

static bool scan_flag(const char *word, BtJson *json)
{
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1"};
    size_t i = 0;
    while (i < G_N_ELEMENTS(words) && g_ascii_strcasecmp(word, words[i]) != 0)
        i++;
    *json = (BtJson){BT_JSON_FLAG, .number = i % 2 == 1};
    return i < G_N_ELEMENTS(words);
}

static bool scan_number(const char *word, BtJson *json)
{
    char *end;
    *json = (BtJson){BT_JSON_NUMBER, .number = g_ascii_strtod(word, &end)};
    return end > word && *end == '\0' && isfinite(json->number);
}

static bool scan_element(const BtParam *param, const char **text, BtJson *json, GError **error)
{
    size_t length = strcspn(*text, ",[]");
    g_autofree char *word = g_utf8_make_valid(*text, (gssize)length);
    *text += length;
    g_strstrip(word);

    bool is_flag = param->element == BT_ELEMENT_FLAG;
    if (is_flag ? scan_flag(word, json) : scan_number(word, json))
        return true;
    if (!*word)
        return bt_fail(error, _("a value of “%s” is missing"), param->name);
    return bt_fail(error,
                   is_flag ? _("“%s” must be true or false, but has “%s”")
                           : _("“%s” takes finite numbers, separated by commas, but has “%s”"),
                   param->name, word);
}

static bool skip(const char **text, char wanted)
{
    while (g_ascii_isspace(**text))
        ++*text;
    if (**text != wanted)
        return false;
    *text += wanted != '\0';
    return true;
}

/* Appends the items of a comma-separated list that ends with a bracket or, at depth 0, with the text. */
static bool scan_items(const BtParam *param, const char **text, int depth, BtJson *items, GError **error)
{
    if (depth > MAX_NESTING)
        return bt_fail(error, _("“%s” has too many brackets"), param->name);
    if (depth > 0 && skip(text, ']'))
        return true;

    do {
        BtJson *item = bt_json_append(items, EMPTY_LIST);
        if (!(skip(text, '[') ? scan_items(param, text, depth + 1, item, error)
                              : scan_element(param, text, item, error)))
            return false;
    } while (skip(text, ','));

    if (!skip(text, depth > 0 ? ']' : '\0'))
        return bt_fail(error, _("“%s” has a bracket or a comma too few or too many"), param->name);
    return true;
}

static bool scan_numbers(const BtParam *param, const char *text, BtJson *json, GError **error)
{
    *json = EMPTY_LIST;
    if (!scan_items(param, &text, 0, json, error))
        return false;

    const BtJson *first = bt_json_item(json, 0);
    bool is_single = param->layout == BT_LAYOUT_ONE;
    if (bt_json_length(json) == 1 && (bt_json_is(first, BT_JSON_LIST) || is_single || param->spreads))
        bt_json_unwrap(json);
    else if (is_single && bt_param_width(param) == 1 && bt_json_is(first, BT_JSON_NUMBER))
        return bt_fail(error, _("“%s” takes one number; write decimals with a point, as in 1.5"),
                       param->name);
    return true;
}

static bool scan_words(const BtParam *param, const char *text, BtJson *json, GError **error)
{
    if (param->input != BT_INPUT_NONE && bt_text_has_reference(text)) {
        bool scanned = bt_text_scan_references(text, json, error);
        g_prefix_error(error, _("“%s”: "), param->name);
        if (param->layout == BT_LAYOUT_LIST && bt_json_is(json, BT_JSON_OBJECT)) {
            BtJson only = *json;
            *json = EMPTY_LIST;
            bt_json_append(json, only);
        }
        return scanned;
    }

    /* bt_param_check() refuses text that is not UTF-8. */
    if (param->layout == BT_LAYOUT_ONE) {
        *json = bt_json_string(text);
        return true;
    }

    g_autofree char *list = g_strdup(text);
    g_strstrip(list);
    if (list[0] == '[' && strchr(list, '"')) {
        bool parsed = bt_json_parse(list, strlen(list), json, error);
        g_prefix_error(error, _("“%s”: "), param->name);
        return parsed;
    }

    /* A shell takes the quotes out of ["a","b"]. */
    bool bracketed = list[0] == '[' && g_str_has_suffix(list, "]");
    if (bracketed)
        list[strlen(list) - 1] = '\0';
    g_auto(GStrv) words = g_strsplit(list + bracketed, ",", -1);
    *json = EMPTY_LIST;
    for (char **word = words; *word; word++)
        bt_json_append(json, bt_json_string(g_strstrip(*word)));
    return true;
}

BtValue *bt_value_parse(const BtParam *param, const char *text, GError **error)
{
    if (!*text) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("“%s” needs a value"), param->name);
        return NULL;
    }
    g_auto(BtJson) json = {BT_JSON_NULL};
    bool scanned = param->element == BT_ELEMENT_TRIM ? bt_text_scan_trims(param, text, &json, error)
                   : bt_param_width(param) == 0      ? scan_words(param, text, &json, error)
                                                     : scan_numbers(param, text, &json, error);
    return scanned ? bt_json_read_value(param, &json, error) : NULL;
}

static bool stands_bare_in_a_list(const char *word)
{
    return word[0] != '[' && !strchr(word, ',') && !g_ascii_isspace(word[0]) &&
           !g_ascii_isspace(word[strlen(word) - 1]);
}

char *bt_value_print(const BtParam *param, const BtValue *value)
{
    if (value->width == 0) {
        g_autofree char *joined = g_strjoinv(",", (char **)value->words);
        bool bare = value->count > 0 && !value->references &&
                    !(param->input != BT_INPUT_NONE && bt_text_has_reference(joined));
        for (int i = 0; i < value->count && param->layout != BT_LAYOUT_ONE; i++)
            bare = bare && stands_bare_in_a_list(value->words[i]);
        if (bare)
            return g_steal_pointer(&joined);
    }

    g_autoptr(GString) json = g_string_new(NULL);
    bt_json_write_value(json, param, value, BT_JSON_ONE_LINE);
    if (value->width == 0)
        return g_strdup(json->str);

    /* Without spaces it is one shell word, and a flat list needs no brackets. */
    bool flat = value->count > 0 && !bt_json_takes_lines(param);
    GString *text = g_string_new(NULL);
    for (const char *c = json->str; *c; c++)
        if (!strchr(flat ? " []" : " ", *c))
            g_string_append_c(text, *c);
    return g_string_free(text, FALSE);
}

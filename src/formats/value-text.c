#include "formats/value-text.h"

#include "formats/json-trims.h"
#include "formats/reference.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A grid of points, and one more so that the message can say what nesting is wanted. */
#define MAX_NESTING 4

/* Numbers and flags are scanned here and not by the JSON parser, which refuses .5, +1 and lists without
 * brackets. */

static json_t *scan_flag(const char *word)
{
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return json_boolean(i % 2 == 1);
    return NULL;
}

static json_t *scan_number(const char *word)
{
    char *end;
    double number = g_ascii_strtod(word, &end);
    return end > word && *end == '\0' && isfinite(number) ? json_real(number) : NULL;
}

static json_t *scan_element(const BtParam *param, const char **text, GError **error)
{
    size_t length = strcspn(*text, ",[]");
    g_autofree char *word = g_utf8_make_valid(*text, (gssize)length);
    *text += length;
    g_strstrip(word);

    bool is_flag = param->element == BT_ELEMENT_FLAG;
    json_t *json = is_flag ? scan_flag(word) : scan_number(word);
    if (!json && !*word)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("a value of “%s” is missing"), param->name);
    else if (!json)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    is_flag ? _("“%s” must be true or false, but has “%s”")
                            : _("“%s” takes finite numbers, separated by commas, but has “%s”"),
                    param->name, word);
    return json;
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
static bool scan_items(const BtParam *param, const char **text, int depth, json_t *items, GError **error)
{
    if (depth > MAX_NESTING)
        return bt_fail(error, _("“%s” has too many brackets"), param->name);
    if (depth > 0 && skip(text, ']'))
        return true;

    do {
        bool opens = skip(text, '[');
        json_t *item = opens ? json_array() : scan_element(param, text, error);
        if (!item)
            return false;
        json_array_append_new(items, item);
        if (opens && !scan_items(param, text, depth + 1, item, error))
            return false;
    } while (skip(text, ','));

    if (!skip(text, depth > 0 ? ']' : '\0'))
        return bt_fail(error, _("“%s” has a bracket or a comma too few or too many"), param->name);
    return true;
}

static json_t *scan_numbers(const BtParam *param, const char *text, GError **error)
{
    g_autoptr(json_t) items = json_array();
    if (!scan_items(param, &text, 0, items, error))
        return NULL;

    json_t *first = json_array_get(items, 0);
    bool is_single = param->layout == BT_LAYOUT_ONE;
    if (json_array_size(items) == 1 && (json_is_array(first) || is_single || param->spreads))
        return json_incref(first);
    if (is_single && bt_param_width(param) == 1 && json_is_number(first)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("“%s” takes one number; write decimals with a point, as in 1.5"), param->name);
        return NULL;
    }
    return g_steal_pointer(&items);
}

static json_t *scan_words(const BtParam *param, const char *text, GError **error)
{
    if (param->input != BT_INPUT_NONE && bt_text_has_reference(text)) {
        g_autoptr(json_t) json = bt_text_scan_references(text, error);
        g_prefix_error(error, _("“%s”: "), param->name);
        bool lacks_list = param->layout == BT_LAYOUT_LIST && json_is_object(json);
        return lacks_list ? json_pack("[O]", json) : g_steal_pointer(&json);
    }

    /* bt_param_check() refuses text that is not UTF-8. */
    if (param->layout == BT_LAYOUT_ONE)
        return json_string_nocheck(text);

    g_autofree char *list = g_strdup(text);
    g_strstrip(list);
    if (list[0] == '[' && strchr(list, '"')) {
        json_t *json = bt_json_parse(list, strlen(list), error);
        g_prefix_error(error, _("“%s”: "), param->name);
        return json;
    }

    /* A shell takes the quotes out of ["a","b"]. */
    bool bracketed = list[0] == '[' && g_str_has_suffix(list, "]");
    if (bracketed)
        list[strlen(list) - 1] = '\0';
    g_auto(GStrv) words = g_strsplit(list + bracketed, ",", -1);
    json_t *json = json_array();
    for (char **word = words; *word; word++)
        json_array_append_new(json, json_string_nocheck(g_strstrip(*word)));
    return json;
}

BtValue *bt_value_parse(const BtParam *param, const char *text, GError **error)
{
    if (!*text) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("“%s” needs a value"), param->name);
        return NULL;
    }
    g_autoptr(json_t) json = param->element == BT_ELEMENT_TRIM ? bt_text_scan_trims(param, text, error)
                             : bt_param_width(param) == 0      ? scan_words(param, text, error)
                                                               : scan_numbers(param, text, error);
    return json ? bt_json_read_value(param, json, error) : NULL;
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

/* Strict JSON, as in RFC 8259, with no repeated key and no NUL. */
#include "formats/json-tree.h"

#include "formats/scanning.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Beyond this many, an object's keys go into a hash table. */
#define FEW_KEYS 16

typedef struct {
    const char *start, *at, *end;
    BtJson pending; /* a list of the items of every bracket that is still open */
    gsize room;     /* in it */
    GError **error;
} Parser;

static bool fail_here(const Parser *parser, const char *cause)
{
    int line = 1, column = 1;
    for (const char *c = parser->start; c < parser->at; c++) {
        bool starts_character = (*c & 0xC0) != 0x80;
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + starts_character;
    }
    return bt_fail(parser->error, _("line %d, column %d: not valid JSON: %s"), line, column,
                   parser->at == parser->end ? _("it ends too soon") : cause);
}

static void push(Parser *parser, BtJson item)
{
    BtJson *pending = &parser->pending;
    if ((gsize)pending->count == parser->room) {
        parser->room = 2 * parser->room + 64;
        pending->items = g_renew(BtJson, pending->items, parser->room);
    }
    pending->items[pending->count++] = item;
}

static char peek(const Parser *parser)
{
    return parser->at < parser->end ? *parser->at : '\0';
}

static bool take(Parser *parser, char wanted)
{
    bool found = peek(parser) == wanted;
    parser->at += found;
    return found;
}

static bool take_word(Parser *parser, const char *word)
{
    size_t length = strlen(word);
    bool found = (size_t)(parser->end - parser->at) >= length && memcmp(parser->at, word, length) == 0;
    parser->at += found ? length : 0;
    return found;
}

static bool take_digits(Parser *parser)
{
    const char *first = parser->at, *at = first;
    while (at < parser->end && *at >= '0' && *at <= '9')
        at++;
    parser->at = at;
    return at > first;
}

static void skip_blanks(Parser *parser)
{
    const char *at = parser->at;
    while (at < parser->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        at++;
    parser->at = at;
}

static bool parse_number(Parser *parser, BtJson *json)
{
    const char *first = parser->at;
    take(parser, '-');
    bool valid = (take(parser, '0') || take_digits(parser)) && (!take(parser, '.') || take_digits(parser));
    if (valid && (take(parser, 'e') || take(parser, 'E'))) {
        if (!take(parser, '+'))
            take(parser, '-');
        valid = take_digits(parser);
    }
    if (!valid)
        return fail_here(parser, _("expected a digit"));
    *json = (BtJson){BT_JSON_NUMBER, .number = bt_decimal_value(first, parser->at)};
    if (isfinite(json->number))
        return true;
    parser->at = first;
    return fail_here(parser, _("the number is too large"));
}

/* What follows a \u, or 0. */
static gunichar take_code_unit(Parser *parser)
{
    gunichar unit = 0;
    for (int i = 0; i < 4; i++, parser->at++) {
        if (!g_ascii_isxdigit(peek(parser)))
            return 0;
        unit = 16 * unit + g_ascii_xdigit_value(*parser->at);
    }
    return unit;
}

/* What follows a backslash, or 0. */
static gunichar take_escape(Parser *parser)
{
    for (int i = 0; BT_JSON_ESCAPED[i]; i++)
        if (take(parser, BT_JSON_ESCAPES[i]))
            return BT_JSON_ESCAPED[i];
    if (take(parser, '/'))
        return '/';
    gunichar high = take(parser, 'u') ? take_code_unit(parser) : 0;
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    gunichar low = high < 0xDC00 && take_word(parser, "\\u") ? take_code_unit(parser) : 0;
    return low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : 0;
}

/* Up to a quote, a backslash or a fault. */
static gssize take_plain_text(Parser *parser)
{
    const char *first = parser->at, *at = first;
    while (at < parser->end && *at != '"' && *at != '\\' && (guchar)*at >= ' ')
        at++;
    g_utf8_validate_len(first, at - first, &parser->at);
    return parser->at - first;
}

/* From after the opening quote. */
static bool parse_string(Parser *parser, BtJson *json)
{
    const char *run = parser->at;
    gssize length = take_plain_text(parser);
    if (take(parser, '"')) {
        *json = (BtJson){BT_JSON_STRING, .text = g_strndup(run, length)};
        return true;
    }
    g_autoptr(GString) text = g_string_new_len(run, length);
    while (take(parser, '\\')) {
        gunichar character = take_escape(parser);
        if (!character)
            return fail_here(parser, _("unknown escape; write a backslash as two"));
        run = parser->at;
        g_string_append_len(g_string_append_unichar(text, character), run, take_plain_text(parser));
    }
    if (!take(parser, '"'))
        return fail_here(parser, (guchar)peek(parser) < ' ' ? _("expected a closing double quote")
                                                            : _("the text is not UTF-8"));
    *json = bt_json_string(text->str);
    return true;
}

/* Adds the last pending item to the keys of the object that begins at `first`. `many` starts as NULL. */
static bool is_new_key(const Parser *parser, int first, GHashTable **many)
{
    const BtJson *key = parser->pending.items + first,
                 *last = parser->pending.items + parser->pending.count - 1;
    if (last - key < 2 * FEW_KEYS) {
        while (!g_str_equal(key->text, last->text))
            key += 2;
        return key == last;
    }
    if (!*many) {
        *many = g_hash_table_new(g_str_hash, g_str_equal);
        for (; key < last; key += 2)
            g_hash_table_add(*many, key->text);
    }
    return g_hash_table_add(*many, last->text);
}

static bool parse_key(Parser *parser, int first, GHashTable **many)
{
    skip_blanks(parser);
    const char *start = parser->at;
    BtJson key;
    if (!take(parser, '"'))
        return fail_here(parser, _("expected a key in double quotes"));
    if (!parse_string(parser, &key))
        return false;
    push(parser, key);
    if (!is_new_key(parser, first, many)) {
        g_autofree char *cause = g_strdup_printf(_("the key “%s” is repeated"), key.text);
        parser->at = start;
        return fail_here(parser, cause);
    }
    skip_blanks(parser);
    return take(parser, ':') || fail_here(parser, _("expected a colon"));
}

static bool parse_value(Parser *parser, int depth, BtJson *json);

/* From the opening bracket. */
static bool parse_items(Parser *parser, BtJsonKind kind, int depth, BtJson *json)
{
    if (depth > BT_JSON_MAX_NESTING)
        return fail_here(parser, _("brackets are nested too deeply"));
    g_autoptr(GHashTable) keys = NULL;
    char closing = kind == BT_JSON_LIST ? ']' : '}';
    int first = parser->pending.count;
    parser->at++;
    skip_blanks(parser);
    for (bool more = peek(parser) != closing; more; more = take(parser, ',')) {
        BtJson item;
        if ((kind == BT_JSON_OBJECT && !parse_key(parser, first, &keys)) ||
            !parse_value(parser, depth, &item))
            return false;
        push(parser, item);
        skip_blanks(parser);
    }
    if (!take(parser, closing))
        return fail_here(parser, kind == BT_JSON_LIST ? _("expected a comma or a closing square bracket")
                                                      : _("expected a comma or a closing curly bracket"));
    int count = parser->pending.count - first;
    *json = (BtJson){kind, count,
                     .items = count ? g_memdup2(parser->pending.items + first, count * sizeof *json) : NULL};
    parser->pending.count = first;
    return true;
}

static bool parse_value(Parser *parser, int depth, BtJson *json)
{
    skip_blanks(parser);
    char first = peek(parser);
    if (first == '-' || g_ascii_isdigit(first))
        return parse_number(parser, json);
    if (first == '[' || first == '{')
        return parse_items(parser, first == '[' ? BT_JSON_LIST : BT_JSON_OBJECT, depth + 1, json);
    if (take(parser, '"'))
        return parse_string(parser, json);
    *json = (BtJson){first == 'n' ? BT_JSON_NULL : BT_JSON_FLAG, .number = first == 't'};
    return take_word(parser, "true") || take_word(parser, "false") || take_word(parser, "null") ||
           fail_here(parser,
                     _("expected a number, text in double quotes, true, false or an opening bracket"));
}

bool bt_json_parse(const char *text, size_t length, BtJson *json, GError **error)
{
    Parser parser = {text, text, text + length, {BT_JSON_LIST, .items = NULL}, .error = error};
    BtJson root = {BT_JSON_NULL};
    bool parsed = parse_value(&parser, 0, &root);
    bt_json_clear(&parser.pending);
    skip_blanks(&parser);
    if (parsed && (parser.at == parser.end || fail_here(&parser, _("more follows the end")))) {
        *json = root;
        return true;
    }
    bt_json_clear(&root);
    return false;
}

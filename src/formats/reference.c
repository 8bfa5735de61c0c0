#include "formats/reference.h"

#include "geom/error.h"
#include "model/inputs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool read_part(const BtJson *json, BtReference *reference, GError **error)
{
    double part = bt_json_number(json);
    if (part < 1 || part > G_MAXINT || part != floor(part))
        return bt_fail(error, _("“part” must be a whole number, from 1"));
    reference->part = (int)part;
    return true;
}

static bool read_edge(const BtJson *json, BtReference *reference, GError **error)
{
    for (int i = 0; bt_json_is(json, BT_JSON_STRING) && bt_edge_choices[i].word; i++)
        if (g_ascii_strcasecmp(bt_edge_choices[i].word, bt_json_text(json)) == 0)
            reference->edge = BT_EDGE_U0 + i;
    return reference->edge != BT_EDGE_NONE || bt_fail(error, _("“edge” must be one of u0, u1, v0, v1"));
}

bool bt_json_read_reference(const BtJson *json, BtReference *reference, GError **error)
{
    *reference =
        (BtReference){bt_json_text(bt_json_is(json, BT_JSON_OBJECT) ? bt_json_find(json, "of") : json)};
    if (!reference->id)
        return bt_fail(error, _("must be an id in double quotes, or as in %s"),
                       "{\"of\": \"hull\", \"part\": 1, \"edge\": \"u0\"}");
    for (int i = 0; i < bt_json_n_keys(json); i++) {
        const char *key = bt_json_key(json, i);
        const BtJson *value = bt_json_member(json, i);
        bool read = g_str_equal(key, "part") ? read_part(value, reference, error)
                    : g_str_equal(key, "edge")
                        ? read_edge(value, reference, error)
                        : g_str_equal(key, "of") || bt_fail(error, _("unknown key “%s”"), key);
        if (!read)
            return false;
    }
    return true;
}

void bt_json_write_reference(GString *out, BtReference reference)
{
    /* An id that looks like a reference is spelt out, so that it reads back as text too. */
    bool bare = reference.part == 0 && reference.edge == BT_EDGE_NONE && !bt_text_has_reference(reference.id);
    g_string_append(out, bare ? "" : "{\"of\": ");
    bt_json_write_string(out, reference.id);
    if (reference.part > 0)
        g_string_append_printf(out, ", \"part\": %d", reference.part);
    if (reference.edge != BT_EDGE_NONE)
        g_string_append_printf(out, ", \"edge\": \"%s\"", bt_edge_choices[reference.edge - BT_EDGE_U0].word);
    g_string_append(out, bare ? "" : "}");
}

bool bt_text_has_reference(const char *text)
{
    const char *brace = strchr(text, '{');
    return brace && strchr(brace, ':');
}

static void append_quoted(GString *out, const char *text)
{
    bool is_part = false;
    while (*text) {
        size_t length = strcspn(text, "[]{},:");
        g_autofree char *word = g_utf8_make_valid(text, (gssize)length);
        g_strstrip(word);
        if (is_part)
            g_string_append(out, word);
        else if (*word)
            bt_json_write_string(out, word);
        text += length;
        is_part = *text == ':' && g_str_equal(word, "part");
        if (*text)
            g_string_append_c(out, *text++);
    }
}

bool bt_text_scan_references(const char *text, BtJson *json, GError **error)
{
    g_autoptr(GString) list = g_string_new("[");
    if (strchr(text, '"'))
        g_string_append(list, text);
    else
        append_quoted(list, text);
    g_string_append_c(list, ']');
    if (!bt_json_parse(list->str, list->len, json, error))
        return false;
    if (bt_json_length(json) == 1)
        bt_json_unwrap(json);
    return true;
}

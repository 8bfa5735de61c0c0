#include "formats/reference.h"

#include "geom/error.h"
#include "model/inputs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool read_part(const json_t *json, BtReference *reference, GError **error)
{
    double part = json_number_value(json);
    if (part < 1 || part > G_MAXINT || part != floor(part))
        return bt_fail(error, _("“part” must be a whole number, from 1"));
    reference->part = (int)part;
    return true;
}

static bool read_edge(const json_t *json, BtReference *reference, GError **error)
{
    for (int i = 0; json_is_string(json) && bt_edge_choices[i].word; i++)
        if (g_ascii_strcasecmp(bt_edge_choices[i].word, json_string_value(json)) == 0)
            reference->edge = BT_EDGE_U0 + i;
    return reference->edge != BT_EDGE_NONE || bt_fail(error, _("“edge” must be one of u0, u1, v0, v1"));
}

bool bt_json_read_reference(const json_t *json, BtReference *reference, GError **error)
{
    *reference = (BtReference){json_string_value(json_is_object(json) ? json_object_get(json, "of") : json)};
    if (!reference->id)
        return bt_fail(error, _("must be an id in double quotes, or as in %s"),
                       "{\"of\": \"hull\", \"part\": 1, \"edge\": \"u0\"}");
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)json, key, value) {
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

json_t *bt_text_scan_references(const char *text, GError **error)
{
    g_autoptr(GString) json = g_string_new("[");
    if (strchr(text, '"'))
        g_string_append(json, text);
    else
        append_quoted(json, text);
    g_string_append_c(json, ']');
    g_autoptr(json_t) list = bt_json_parse(json->str, json->len, error);
    return json_incref(json_array_size(list) == 1 ? json_array_get(list, 0) : list);
}

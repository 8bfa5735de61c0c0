#include "ops/line.h"

#include "ops/keys.h"

bool bt_line_is_blank(const char *line)
{
    char first = line[strspn(line, " \t\r\n")];
    return first == '\0' || first == '#';
}

/* Levenshtein's, ignoring letter case. */
static size_t edit_distance(const char *typed, const char *name)
{
    size_t length = strlen(name);
    g_autofree size_t *row = g_new(size_t, length + 1);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *typed; typed++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (g_ascii_tolower(*typed) != name[j - 1]);
            size_t skipped = MIN(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = MIN(replaced, skipped);
        }
    }
    return row[length];
}

const BtOperation *bt_line_find_operation(const char *name, GError **error)
{
    const BtOperation *found = bt_operation_find(name);
    if (found)
        return found;

    const char *nearest = NULL;
    size_t least = 3; /* two slips at most */
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        size_t distance = edit_distance(name, (*operation)->name);
        if (distance < least) {
            least = distance;
            nearest = (*operation)->name;
        }
    }
    if (nearest)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no operation “%s”; did you mean “%s”?"),
                    name, nearest);
    else
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("there is no operation “%s”; “batten-cli ops” lists them"), name);
    return NULL;
}

static int brackets_opened(const char *text)
{
    int depth = 0;
    for (; *text; text++)
        depth += (*text == '[') - (*text == ']');
    return depth;
}

/* Shell words, except that a JSON array needs no quotes round its spaces. */
static GPtrArray *split_words(const char *line, GError **error)
{
    /* GLib sees a comment only between a space and a line end. */
    g_autoptr(GString) text = g_string_new(line);
    g_strchomp(text->str);
    g_string_truncate(text, strlen(text->str));
    g_string_replace(text, "\t#", " #", 0);
    g_string_append_c(text, '\n');
    g_auto(GStrv) parts = NULL;
    if (!g_shell_parse_argv(text->str, NULL, &parts, NULL)) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                            bt_line_is_blank(line) ? _("the line names no operation")
                                                   : _("a quotation mark is not closed"));
        return NULL;
    }

    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (char **part = parts; *part;) {
        GString *word = g_string_new(*part++);
        int depth = strstr(word->str, "=[") ? brackets_opened(word->str) : 0;
        for (; depth > 0 && *part && !strchr(*part, '='); part++) {
            g_string_append_printf(word, " %s", *part);
            depth += brackets_opened(*part);
        }
        g_ptr_array_add(words, g_string_free(word, FALSE));
    }
    return words;
}

static BtRecord *read_args(const BtOperation *operation, const GPtrArray *words, GError **error)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autoptr(GPtrArray) further = g_ptr_array_new();
    for (guint i = 1; i < words->len; i++) {
        g_autofree char *key = bt_key_of(words->pdata[i]);
        bool is_further = operation->open_ended && *key &&
                          (g_str_equal(key, "fields") || !bt_schema_find(&operation->schema, key));
        g_ptr_array_add(is_further ? further : own, words->pdata[i]);
    }

    g_autoptr(BtRecord) args = bt_record_new(&operation->schema);
    if (further->len > 0)
        bt_record_take(args, "fields", bt_value_new_words((const char *const *)further->pdata, further->len));
    return bt_keys_read(args, (const char *const *)own->pdata, own->len, error) ? g_steal_pointer(&args)
                                                                                : NULL;
}

BtRecord *bt_line_parse(const char *line, const BtOperation **operation, GError **error)
{
    if (!g_utf8_validate(line, -1, NULL)) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, _("the line is not UTF-8 text"));
        return NULL;
    }
    g_autoptr(GPtrArray) words = split_words(line, error);
    *operation = words ? bt_line_find_operation(words->pdata[0], error) : NULL;
    if (!*operation)
        return NULL;
    BtRecord *args = read_args(*operation, words, error);
    if (!args)
        g_prefix_error(error, _("%s: "), (*operation)->name);
    return args;
}

BtOutcome *bt_line_apply(const char *line, const BtScene *scene, GError **error)
{
    const BtOperation *operation = NULL;
    g_autoptr(BtRecord) args = bt_line_parse(line, &operation, error);
    if (!args)
        return NULL;
    BtOutcome *outcome = bt_operation_apply(operation, scene, args, error);
    if (!outcome)
        g_prefix_error(error, _("%s: "), operation->name);
    return outcome;
}

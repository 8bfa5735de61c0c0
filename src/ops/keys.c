#include "ops/keys.h"

#include "formats/value-text.h"

char *bt_key_of(const char *word)
{
    return g_strndup(word, strcspn(word, "="));
}

static bool refuse_key(const BtSchema *schema, const char *key, GError **error)
{
    if (bt_schema_count(schema) == 0)
        return bt_fail(error, _("there is no key “%s”; this takes no keys"), key);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < bt_schema_count(schema); i++)
        bt_words_append(keys, bt_schema_param(schema, i)->name);
    return bt_fail(error, _("there is no key “%s”; the keys are %s"), key, keys->str);
}

bool bt_keys_read(BtRecord *record, const char *const *words, int count, GError **error)
{
    const BtSchema *schema = bt_record_schema(record);
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        const char *equals = strchr(words[i], '=');
        if (!equals || equals == words[i])
            return bt_fail(error,
                           _("“%s” is not of the form key=value; put quotes round a value with spaces"),
                           words[i]);
        g_autofree char *key = bt_key_of(words[i]);
        const BtParam *param = bt_schema_find(schema, key);
        if (!param)
            return refuse_key(schema, key, error);
        if (g_ptr_array_find(given, param, NULL))
            return bt_fail(error, _("“%s” is given twice"), key);
        g_ptr_array_add(given, (gpointer)param);

        BtValue *value = NULL;
        if (equals[1]) {
            value = bt_value_parse(param, equals + 1, error);
            if (!value)
                return false;
        }
        bt_record_take(record, key, value);
    }
    return true;
}

BtRecord *bt_keys_change(const BtRecord *record, const BtRecord *args, GError **error)
{
    const BtValue *fields = bt_record_value(args, "fields");
    g_autoptr(BtRecord) changed = bt_record_copy(record);
    if (fields && !bt_keys_read(changed, fields->words, fields->count, error))
        return NULL;
    return bt_record_check(changed, error) ? g_steal_pointer(&changed) : NULL;
}

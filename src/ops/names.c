#include "ops/names.h"

#include <string.h>

struct BtNames {
    GHashTable *next_suffix; /* by name: where to resume the search with that name as the stem */
};

BtNames *bt_names_new(void)
{
    BtNames *names = g_new(BtNames, 1);
    names->next_suffix = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return names;
}

void bt_names_free(BtNames *names)
{
    g_hash_table_unref(names->next_suffix);
    g_free(names);
}

static const char *keep(BtNames *names, char *name)
{
    g_hash_table_replace(names->next_suffix, name, g_memdup2(&(int){2}, sizeof(int)));
    return name;
}

void bt_names_add(BtNames *names, const char *name)
{
    if (name && !g_hash_table_contains(names->next_suffix, name))
        keep(names, g_strdup(name));
}

const char *bt_names_claim(BtNames *names, const char *stem)
{
    int *suffix = g_hash_table_lookup(names->next_suffix, stem);
    char *name = g_strdup(stem);
    while (suffix && g_hash_table_contains(names->next_suffix, name)) {
        g_free(name);
        name = g_strdup_printf("%s%d", stem, (*suffix)++);
    }
    return keep(names, name);
}

const char *bt_name_copy(BtNames *names, const char *id)
{
    const char *mark = g_strrstr(id, "-copy");
    const char *number = mark ? mark + strlen("-copy") : NULL;
    bool is_copy = number && number[strspn(number, "0123456789")] == '\0';
    g_autofree char *stem = is_copy ? g_strndup(id, number - id) : g_strconcat(id, "-copy", NULL);
    return bt_names_claim(names, stem);
}

BtRecord *bt_references_rewrite(const BtRecord *fields, GHashTable *new_ids)
{
    const BtSchema *schema = bt_record_schema(fields);
    BtRecord *rewritten = NULL;
    for (int p = 0; p < bt_schema_count(schema); p++) {
        const BtParam *param = bt_schema_param(schema, p);
        const BtValue *ids =
            param->element == BT_ELEMENT_OBJECT ? bt_record_value(fields, param->name) : NULL;
        if (!ids)
            continue;
        g_autofree BtReference *references = g_new(BtReference, ids->count);
        bool changed = false;
        for (int i = 0; i < ids->count; i++) {
            const char *new_id = g_hash_table_lookup(new_ids, ids->words[i]);
            references[i] = bt_value_reference(ids, i);
            references[i].id = new_id ? new_id : ids->words[i];
            changed |= new_id != NULL;
        }
        if (!changed)
            continue;
        if (!rewritten)
            rewritten = bt_record_copy(fields);
        bt_record_take(rewritten, param->name, bt_value_new_references(references, ids->count));
    }
    return rewritten;
}

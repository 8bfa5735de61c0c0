#include "formats/json-tree.h"

void bt_json_clear(BtJson *json)
{
    if (json->kind == BT_JSON_STRING) {
        g_free(json->text);
    } else if (json->kind == BT_JSON_LIST || json->kind == BT_JSON_OBJECT) {
        for (int i = 0; i < json->count; i++)
            bt_json_clear(&json->items[i]);
        g_free(json->items);
    }
    *json = (BtJson){BT_JSON_NULL};
}

BtJson bt_json_string(const char *text)
{
    return (BtJson){BT_JSON_STRING, .text = g_strdup(text)};
}

BtJson *bt_json_append(BtJson *list, BtJson item)
{
    bool is_full = (list->count & (list->count - 1)) == 0;
    if (is_full)
        list->items = g_renew(BtJson, list->items, MAX(1, 2 * (gsize)list->count));
    list->items[list->count] = item;
    return &list->items[list->count++];
}

void bt_json_unwrap(BtJson *list)
{
    BtJson first = list->items[0];
    list->items[0] = (BtJson){BT_JSON_NULL};
    bt_json_clear(list);
    *list = first;
}

const BtJson *bt_json_find(const BtJson *object, const char *key)
{
    for (int i = 0; i < bt_json_n_keys(object); i++)
        if (g_str_equal(bt_json_key(object, i), key))
            return bt_json_member(object, i);
    return NULL;
}

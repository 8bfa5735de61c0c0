/* Parsed JSON. Jansson's tree takes four times the memory for a model's points, and its parser most of the
 * time of loading them. Private to this layer. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define BT_JSON_MAX_NESTING 64

/* The characters that have a short escape, and what follows the backslash for each. */
#define BT_JSON_ESCAPED "\"\\\b\f\n\r\t"
#define BT_JSON_ESCAPES "\"\\bfnrt"

typedef enum {
    BT_JSON_NULL,
    BT_JSON_FLAG,
    BT_JSON_NUMBER,
    BT_JSON_STRING,
    BT_JSON_LIST,
    BT_JSON_OBJECT,
} BtJsonKind;

/* It owns its text and its items. */
typedef struct BtJson BtJson;
struct BtJson {
    BtJsonKind kind;
    int count; /* of `items` */
    union {
        double number; /* 0 or 1 for a flag */
        char *text;
        BtJson *items; /* an object's are its keys and values in turn */
    };
};

/* Leaves null. */
void bt_json_clear(BtJson *json);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtJson, bt_json_clear)

/* Sets `json` only on success. The message gives the line and column of a fault. */
bool bt_json_parse(const char *text, size_t length, BtJson *json, GError **error);

BtJson bt_json_string(const char *text);
/* Takes over `item`. Only for a list that began empty and has grown in this way. */
BtJson *bt_json_append(BtJson *list, BtJson item);
/* Replaces a list by its first item. */
void bt_json_unwrap(BtJson *list);

/* The rest take NULL and the wrong kind too, and then give false, 0 or NULL. */

static inline bool bt_json_is(const BtJson *json, BtJsonKind kind)
{
    return json && json->kind == kind;
}

static inline double bt_json_number(const BtJson *json)
{
    return bt_json_is(json, BT_JSON_NUMBER) ? json->number : 0;
}

static inline const char *bt_json_text(const BtJson *json)
{
    return bt_json_is(json, BT_JSON_STRING) ? json->text : NULL;
}

static inline int bt_json_length(const BtJson *list)
{
    return bt_json_is(list, BT_JSON_LIST) ? list->count : 0;
}

static inline BtJson *bt_json_item(const BtJson *list, int index)
{
    return index < bt_json_length(list) ? &list->items[index] : NULL;
}

static inline int bt_json_n_keys(const BtJson *object)
{
    return bt_json_is(object, BT_JSON_OBJECT) ? object->count / 2 : 0;
}

const BtJson *bt_json_find(const BtJson *object, const char *key);

/* These two need an index below bt_json_n_keys(). */

static inline const char *bt_json_key(const BtJson *object, int index)
{
    return object->items[2 * index].text;
}

static inline BtJson *bt_json_member(const BtJson *object, int index)
{
    return &object->items[2 * index + 1];
}

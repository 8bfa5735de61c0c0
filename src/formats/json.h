/* Parameter values to and from JSON. Private to this layer. */
#pragma once

#include "formats/json-tree.h"
#include "model/param.h"

/* The result has passed bt_param_check(). */
BtValue *bt_json_read_value(const BtParam *param, const BtJson *json, GError **error);

/* An indent that keeps a value on one line. */
#define BT_JSON_ONE_LINE (-1)
#define BT_JSON_INDENT_STEP 2

void bt_json_write_string(GString *out, const char *text);
/* Each point, and each row of numbers, goes on a line of its own, `indent` spaces deep and more. */
void bt_json_write_value(GString *out, const BtParam *param, const BtValue *value, int indent);
bool bt_json_takes_lines(const BtParam *param);
/* Starts item `index` of an array or object whose brackets stand at `indent`. */
void bt_json_begin_item(GString *out, int index, int indent);
void bt_json_end_items(GString *out, int count, int indent, char bracket);

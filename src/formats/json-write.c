#include "formats/json.h"

#include "formats/json-trims.h"
#include "formats/reference.h"
#include "geom/number.h"

#include <string.h>

void bt_json_write_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text != '"' && *text != '\\' && (guchar)*text >= ' ') {
            g_string_append_c(out, *text);
            continue;
        }
        size_t known = strcspn(BT_JSON_ESCAPED, (char[]){*text, '\0'});
        if (BT_JSON_ESCAPES[known])
            g_string_append_printf(out, "\\%c", BT_JSON_ESCAPES[known]);
        else
            g_string_append_printf(out, "\\u%04X", *text);
    }
    g_string_append_c(out, '"');
}

static void break_line(GString *out, int indent)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < indent; i++)
        g_string_append_c(out, ' ');
}

void bt_json_begin_item(GString *out, int index, int indent)
{
    if (index > 0)
        g_string_append(out, indent == BT_JSON_ONE_LINE ? ", " : ",");
    if (indent != BT_JSON_ONE_LINE)
        break_line(out, indent + BT_JSON_INDENT_STEP);
}

void bt_json_end_items(GString *out, int count, int indent, char bracket)
{
    if (count > 0 && indent != BT_JSON_ONE_LINE)
        break_line(out, indent);
    g_string_append_c(out, bracket);
}

static void write_element(GString *out, const BtParam *param, const BtValue *value, int index)
{
    if (param->input != BT_INPUT_NONE) {
        bt_json_write_reference(out, bt_value_reference(value, index));
    } else if (value->width == 0) {
        bt_json_write_string(out, value->words[index]);
    } else if (param->element == BT_ELEMENT_FLAG) {
        g_string_append(out, value->numbers[index] != 0 ? "true" : "false");
    } else if (value->width == 1) {
        g_string_append(out, bt_number_text(value->numbers[index]).text);
    } else {
        g_string_append_c(out, '[');
        for (int k = 0; k < 3; k++) {
            bt_json_begin_item(out, k, BT_JSON_ONE_LINE);
            g_string_append(out, bt_number_text(value->numbers[3 * index + k]).text);
        }
        g_string_append_c(out, ']');
    }
}

static void write_row(GString *out, const BtParam *param, const BtValue *value, int row, int indent)
{
    int length = bt_value_row_length(value, row);
    if (value->width != 3)
        indent = BT_JSON_ONE_LINE;

    g_string_append_c(out, '[');
    for (int column = 0; column < length; column++) {
        bt_json_begin_item(out, column, indent);
        write_element(out, param, value, value->row_starts[row] + column);
    }
    bt_json_end_items(out, length, indent, ']');
}

void bt_json_write_value(GString *out, const BtParam *param, const BtValue *value, int indent)
{
    if (value->trim) {
        bt_json_write_trims(out, value->trim, indent);
    } else if (param->layout == BT_LAYOUT_ONE ||
               (param->input != BT_INPUT_NONE && param->spreads && value->count == 1)) {
        write_element(out, param, value, 0);
    } else if (param->layout == BT_LAYOUT_LIST) {
        write_row(out, param, value, 0, indent);
    } else {
        g_string_append_c(out, '[');
        for (int row = 0; row < value->n_rows; row++) {
            bt_json_begin_item(out, row, indent);
            write_row(out, param, value, row,
                      indent == BT_JSON_ONE_LINE ? indent : indent + BT_JSON_INDENT_STEP);
        }
        bt_json_end_items(out, value->n_rows, indent, ']');
    }
}

bool bt_json_takes_lines(const BtParam *param)
{
    return param->layout != BT_LAYOUT_ONE && (param->layout != BT_LAYOUT_LIST || bt_param_width(param) == 3);
}

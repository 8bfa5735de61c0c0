#include "tools/point-sheet.h"

#include "ops/paste.h"
#include "tools/clipboard.h"
#include "tools/commands.h"
#include "tools/quantity.h"
#include "tools/tool.h"

const BtResult *bt_sheet_result(const BtPointSheet *sheet)
{
    const BtSelection *selection = sheet->editor->selection;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtItem *item = bt_scene_find(sheet->editor->scene, selected->id);
        if (item && item->result->handles && bt_object_has_point_table(item->result->object) &&
            (selected->points->len > 0 || selection->n_points == 0))
            return item->result;
    }
    return NULL;
}

int bt_sheet_count_columns(const BtResult *result)
{
    return result->object->type->plain ? BT_N_POINT_COLUMNS : BT_COLUMN_WEIGHT;
}

double bt_sheet_value(const BtResult *result, int row, BtColumn column)
{
    if (column != BT_COLUMN_WEIGHT)
        return bt_vec3_get(bt_value_vectors(result->handles)[row], column);
    const BtValue *weights = bt_record_value(result->object->fields, "weights");
    return weights ? weights->numbers[row] : 1;
}

static const BtSelected *selected_of(const BtPointSheet *sheet)
{
    return bt_selection_find(sheet->editor->selection, bt_sheet_result(sheet)->object->id);
}

static void place_cursor(BtPointSheet *sheet, const BtResult *result, int row, int column)
{
    int last = result->handles->count - 1;
    sheet->row = CLAMP(row, 0, last);
    sheet->anchor = MIN(sheet->anchor, last);
    sheet->column = CLAMP(column, 0, bt_sheet_count_columns(result) - 1);
}

bool bt_sheet_follow(BtPointSheet *sheet)
{
    const BtResult *result = bt_sheet_result(sheet);
    if (!result)
        return false;
    const BtSelected *selected = selected_of(sheet);
    int before = sheet->row;
    if (selected->points->len > 0 &&
        !bt_selection_has_point(sheet->editor->selection, selected->id, sheet->row))
        sheet->row = sheet->anchor = bt_selected_point(selected, 0);
    place_cursor(sheet, result, sheet->row, sheet->column);
    return sheet->row != before;
}

static BtSelection *range_of(const BtResult *result, int first, int last)
{
    BtSelection *selection = bt_selection_new();
    for (int row = first; row <= last; row++)
        bt_selection_add_point(selection, result->object->id, row);
    return selection;
}

void bt_sheet_go(BtPointSheet *sheet, int row, int column, BtRowChoice choice)
{
    const BtResult *result = bt_sheet_result(sheet);
    place_cursor(sheet, result, row, column);
    if (choice != BT_ROWS_EXTEND)
        sheet->anchor = sheet->row;
    BtSelection *selection;
    if (choice == BT_ROWS_TOGGLE) {
        selection = bt_selection_copy(sheet->editor->selection);
        bool has = bt_selection_has_point(selection, result->object->id, sheet->row);
        (has ? bt_selection_remove_point : bt_selection_add_point)(selection, result->object->id, sheet->row);
    } else {
        selection = range_of(result, MIN(sheet->anchor, sheet->row), MAX(sheet->anchor, sheet->row));
    }
    bt_editor_choose(sheet->editor, selection);
}

void bt_sheet_select_all(BtPointSheet *sheet)
{
    const BtResult *result = bt_sheet_result(sheet);
    bt_editor_choose(sheet->editor, range_of(result, 0, result->handles->count - 1));
}

bool bt_sheet_enter(BtPointSheet *sheet, const char *text)
{
    BtEditor *editor = sheet->editor;
    g_autoptr(GError) error = NULL;
    double number;
    if (!bt_quantity_parse(text, sheet->column == BT_COLUMN_WEIGHT ? BT_QUANTITY_PLAIN : BT_QUANTITY_POSITION,
                           editor->committed->document->units, &number, &error)) {
        bt_editor_say(editor, error->message);
        return false;
    }
    g_autoptr(BtSelection) point = range_of(bt_sheet_result(sheet), sheet->row, sheet->row);
    g_auto(BtOpCall) call = bt_op_call("place-points", point);
    bt_op_call_set_number(&call, bt_column_choices[sheet->column].word, number);
    bt_editor_heed_seams(editor, call.args);
    bt_editor_finish_tool(editor);
    return bt_editor_commit(editor, &call, NULL);
}

char *bt_sheet_copy(const BtPointSheet *sheet)
{
    const BtResult *result = bt_sheet_result(sheet);
    const BtSelected *selected = selected_of(sheet);
    g_autoptr(BtSelection) rows = bt_selection_new();
    for (int row = 0; row < result->handles->count; row++)
        if (selected->points->len == 0 || bt_selection_has_point(sheet->editor->selection, selected->id, row))
            bt_selection_add_point(rows, selected->id, row);
    return bt_points_as_table(rows, sheet->editor->scene);
}

void bt_sheet_paste(BtPointSheet *sheet, const char *text, bool replace_all)
{
    const BtSelected *selected = selected_of(sheet);
    int n_selected = (int)selected->points->len;
    g_auto(BtOpCall) call = bt_op_call_on("paste-points", selected->id);
    bool whole = n_selected == 0 ? sheet->row == 0 : n_selected == bt_sheet_result(sheet)->handles->count;
    if (!replace_all && !whole)
        bt_op_call_set_number(&call, "first", n_selected > 0 ? bt_selected_point(selected, 0) : sheet->row);
    bt_op_call_set_word(&call, "column", bt_column_choices[sheet->column].word);
    bt_editor_commit_paste(sheet->editor, &call, text);
}

/* The selected object's points as a spreadsheet with a cursor. Its selected rows are the selected points. */
#pragma once

#include "formats/point-table.h"
#include "tools/editor.h"

/* Plain data. */
typedef struct {
    BtEditor *editor;
    int row;
    BtColumn column;
    int anchor; /* the row that a range starts from */
} BtPointSheet;

typedef enum {
    BT_ROWS_REPLACE,
    BT_ROWS_EXTEND, /* from the anchor */
    BT_ROWS_TOGGLE,
} BtRowChoice;

/* The object on show, as the panes show it: the first that has selected points, or else the first selected
 * one that has any. NULL if there is none. */
const BtResult *bt_sheet_result(const BtPointSheet *sheet);
int bt_sheet_count_columns(const BtResult *result);
double bt_sheet_value(const BtResult *result, int row, BtColumn column);

/* After a change from elsewhere, keeps the cursor in the sheet and on a selected row. True if it moved. */
bool bt_sheet_follow(BtPointSheet *sheet);

/* The rest need an object on show. A row or column past an end stands for that end. */
void bt_sheet_go(BtPointSheet *sheet, int row, int column, BtRowChoice choice);
void bt_sheet_select_all(BtPointSheet *sheet);
/* Sets the cursor's cell from arithmetic with units. False, and the user is told why, if it cannot. */
bool bt_sheet_enter(BtPointSheet *sheet, const char *text);
/* The selected rows, or all if none is. */
char *bt_sheet_copy(const BtPointSheet *sheet);
/* From the first selected row on, or else the cursor's. In place of all the points if asked to, if all are
 * selected, or if none is and the cursor is at the top. */
void bt_sheet_paste(BtPointSheet *sheet, const char *text, bool replace_all);

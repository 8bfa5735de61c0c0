/* Where in a table the points are, and which column is which. Private to this layer. */
#pragma once

#include "formats/cells.h"
#include "formats/point-table.h"

typedef struct {
    int header;                      /* the row that names the columns, or −1 */
    int start;                       /* the first row of numbers */
    int n_rows;                      /* of numbers */
    int left, right;                 /* their cells are those from `left` up to but not including `right` */
    int cell_of[BT_N_POINT_COLUMNS]; /* −1 for a column that the table lacks */
    double scale[BT_N_POINT_COLUMNS];
    bool has_unit[BT_N_POINT_COLUMNS]; /* in its heading */
    int key_cell;                      /* of stations or names, or −1 */
    BtUnits units;
    bool adopts_units; /* the next heading or cell that names one sets `units` */
} BtTableLayout;

bool bt_table_layout_find(const BtCells *cells, const BtTableOptions *options, BtTableLayout *layout,
                          GError **error);
/* The factor from `unit` into the table's, which for a file is the first that it names. */
double bt_table_layout_scale(BtTableLayout *layout, BtUnits unit);
/* The column that this cell of each row belongs to; BT_COLUMN_INDEX if it is not read. */
BtColumn bt_table_layout_column(const BtTableLayout *layout, int cell);
/* Whether it starts with a word such as "Station" or "Name". */
bool bt_heading_is_key(const char *heading);
/* Sets `units` if the text names one in brackets, or as in "in mm". */
void bt_heading_units(const char *text, BtUnits *units);

/* Text from a spreadsheet or a text editor, cut into rows of cells. Private to this layer. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int line;         /* from 1 */
    int first, count; /* in BtCells.texts; empty cells at the row's end are left out */
    bool comment;     /* it starts with # or // */
} BtCellRow;

typedef struct {
    GStringChunk *storage;
    GPtrArray *texts; /* without their quotes and the blanks round them */
    GArray *rows;     /* BtCellRow; empty ones are left out */
    char separator;   /* a tab, semicolon, comma or space: the one that most rows with digits have */
} BtCells;

BtCells *bt_cells_read(const char *text, GError **error);
void bt_cells_free(BtCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtCells, bt_cells_free)

static inline const BtCellRow *bt_cells_row(const BtCells *cells, int row)
{
    return &g_array_index(cells->rows, BtCellRow, row);
}

/* Empty past the row's end. */
static inline const char *bt_cells_text(const BtCells *cells, const BtCellRow *row, int column)
{
    return column < row->count ? cells->texts->pdata[row->first + column] : "";
}

/* Reads a cell that holds one number and nothing else, with a decimal point or comma. */
bool bt_cell_number(const char *text, double *number);

#define BT_NO_UNIT (-1)
/* The same for one that may end with a unit, as in "12 mm". `unit` gets a BtUnits or BT_NO_UNIT. */
bool bt_cell_length(const char *text, double *number, int *unit);

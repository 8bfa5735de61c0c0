/* Tables of points, as spreadsheets, CSV files and text editors hold them. */
#pragma once

#include "formats/cells.h"

#include "model/document.h"
#include "model/views.h"

#define BT_MAX_TABLE_ROWS 1000000

typedef enum {
    BT_COLUMN_X,
    BT_COLUMN_Y,
    BT_COLUMN_Z,
    BT_COLUMN_WEIGHT,
    BT_COLUMN_INDEX, /* a number or name for the row, which is not read */
} BtColumn;

#define BT_N_POINT_COLUMNS BT_COLUMN_INDEX

/* By BtColumn, ending with a NULL word. */
extern const BtChoice bt_column_choices[];

typedef struct {
    BtUnits units; /* of the result; a header such as "x (in)" converts its column */
    /* These say what the columns are where no header does. */
    const BtValue *columns; /* words of bt_column_choices, one for each; may be NULL */
    BtPlane plane;          /* whose axes two columns are */
    BtColumn single;        /* what a lone column is */
    /* It is a whole file: it keeps its header's unit, may have a column of stations or names, and rows that
     * are no points are skipped. */
    bool is_file;
    bool is_scan; /* unnamed columns after x, y and z are no weights, but such things as colours */
} BtTableOptions;

typedef struct {
    int count;
    double *columns[BT_N_POINT_COLUMNS]; /* by BtColumn; NULL for those that the table lacks */
    char *summary;                       /* for the user: how it was read, and what was skipped */
    BtUnits units;
    int *lines; /* by row */
    /* Of a file: */
    const char *
        *keys; /* by row, its station or name; or NULL. Equal ones that follow each other are one pointer. */
    GStringChunk *texts;
    GArray *skipped_lines; /* int */
    char *remark;          /* on columns that were left out or guessed at; or NULL */
} BtPointTable;

/* Messages count rows from 1, as the lines of `text`. */
BtPointTable *bt_point_table_read(const char *text, const BtTableOptions *options, GError **error);
BtPointTable *bt_point_table_of_cells(const BtCells *cells, const BtTableOptions *options, GError **error);
/* `otherwise` gives the coordinates that the table lacks. */
BtVec3 bt_point_table_point(const BtPointTable *table, int row, BtVec3 otherwise);
int bt_point_table_count_axes(const BtPointTable *table);
void bt_point_table_free(BtPointTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPointTable, bt_point_table_free)

/* Tab-separated under a header, so that it reads back exactly. `weights` may be NULL. */
char *bt_point_table_write(const BtVec3 *points, const double *weights, int count, BtUnits units);

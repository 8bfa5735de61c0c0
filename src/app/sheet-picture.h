/* The look of the table of points. Only the rows in view cost anything. */
#pragma once

#include <gtk/gtk.h>

#include "tools/point-sheet.h"

#define BT_SHEET_ROW_HEIGHT 24

typedef struct {
    GtkWidget *area;
    const BtPointSheet *sheet;
    double top; /* the row at the top of the view, under the headings */
} BtSheetView;

/* These need an object on show. Column −1 holds the rows' numbers. */
GdkRectangle bt_sheet_cell_box(const BtSheetView *view, int row, int column);
/* Either may lie past an end. */
void bt_sheet_cell_at(const BtSheetView *view, BtVec2 pixel, int *row, int *column);
void bt_sheet_paint(const BtSheetView *view, cairo_t *cr);

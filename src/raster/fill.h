/* Scan-line filling with an active edge table. A pixel is filled if its centre is inside; a centre on the
 * outline counts as lying just beyond it toward larger x and y, so shapes that meet share no pixel. */
#pragma once

#include <stdbool.h>

#include "geom/vec.h"

typedef enum {
    BT_FILL_EVEN_ODD,
    BT_FILL_NON_ZERO,
} BtFillRule;

typedef struct {
    BtVec2 top;      /* the end with the lesser y */
    double slope;    /* dx/dy */
    int first, last; /* the rows whose middles it crosses */
    int winding;     /* 1 if it runs toward larger y, else −1 */
    double x;        /* where it crosses the present row */
} BtFillEdge;

/* Pixels `from` up to but not including `to`. */
typedef struct {
    int from, to;
} BtPixelSpan;

/* Read the fields freely. */
typedef struct {
    BtFillRule rule;
    GArray *edges; /* BtFillEdge, by their first rows once the scan has begun */
    guint n_begun; /* of those */
    int row;
    GArray *active; /* BtFillEdge, from left to right */
    GArray *spans;  /* BtPixelSpan, of the present row */
} BtScanFill;

BtScanFill bt_scan_fill(BtFillRule rule);
void bt_scan_fill_clear(BtScanFill *fill);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtScanFill, bt_scan_fill_clear)

/* Adds a closed outline of BtVec2, magnified by `scale`, before the scan begins. It must then be within the
 * range of an int. */
void bt_scan_fill_add(BtScanFill *fill, const GArray *polygon, double scale);
/* Goes on to the next row that an edge crosses. False if there is none. */
bool bt_scan_fill_on(BtScanFill *fill);

/* A picture in one ink: how much of each pixel is covered. What falls outside it is left out. */
#pragma once

#include "raster/fill.h"
#include "raster/line.h"

/* An anti-aliased fill scans this many rows and columns in each pixel. */
#define BT_SUBPIXELS 8

typedef struct {
    int width, height;
    guint8 *values; /* from 0 to 255, in rows from the top */
} BtCoverage;

/* Bare. */
BtCoverage bt_coverage(int width, int height);
void bt_coverage_clear(BtCoverage *coverage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtCoverage, bt_coverage_clear)

static inline guint8 *bt_coverage_row(const BtCoverage *coverage, int y)
{
    return coverage->values + (gsize)y * coverage->width;
}

typedef struct {
    int value, row;
    BtPixelSpan span;
} BtPixelRun;

/* The covered pixels as BtPixelRun, from the faintest. */
GArray *bt_coverage_runs(const BtCoverage *coverage);

/* A pixel keeps the greater of its share and this one. */
void bt_coverage_mark(BtCoverage *coverage, BtPixel pixel, double share);
/* Adds the fill's present row. Its outlines were magnified `subpixels` times, which is 1 or BT_SUBPIXELS. */
void bt_coverage_add_spans(BtCoverage *coverage, const BtScanFill *fill, int subpixels);

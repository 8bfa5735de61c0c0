/* A sheet's lines and closed curves as pixels, by the raster library. It can stop at any step, to be watched.
 */
#pragma once

#include "raster/coverage.h"
#include "view/scene-lines.h"

/* In the page's pixels. Unless it is anti-aliased, its ends are pixels' centres. */
typedef struct {
    BtVec2 from, to;
} BtScanLine;

typedef struct {
    BtScanStyle style;
    GArray *lines;       /* BtScanLine */
    GPtrArray *outlines; /* to fill: GArray of BtVec2 */
    BtRect frame;        /* nothing is drawn outside it */
    BtCoverage coverage; /* of the page; bare at first */
} BtScan;

/* `lines` holds BtSceneLine. */
BtScan bt_scan(const BtSheet *sheet, const BtScene *scene, const GArray *lines);
void bt_scan_clear(BtScan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtScan, bt_scan_clear)

/* A fill that has all the outlines, and has not begun. */
BtScanFill bt_scan_start_fill(const BtScan *scan, int subpixels);
/* Fills the rows above `end`. */
void bt_scan_fill_rows(BtScan *scan, int end);
/* Takes at most `most` steps of one line, and returns how many it has. */
int bt_scan_draw_line(BtScan *scan, guint index, int most);
/* It stands on the line's first pixel within the frame. */
BtLineWalk bt_scan_start_line(const BtScan *scan, guint index);

/* The curves and polylines of a frame's display list as runs of points in its picture. They are clipped and
 * projected in doubles, and lifted toward the eye so that those that lie on a surface show whole. The grid
 * and the axes fade toward the rim of the grid. */
#pragma once

#include "paint/frame-pass.h"
#include "paint/polyline-cache.h"

#define BT_DASH_PERIOD 8 /* logical pixels */

typedef struct {
    BtVec2 pixel;
    double depth;   /* from 0 to 1 over the pass's range, but not kept to that */
    double opacity; /* a factor on the pen's */
} BtRibbonPoint;

/* Two or more points, each apart from the last. */
typedef struct {
    const BtPen *pen;
    guint first, count;
} BtLineRun;

typedef struct {
    GArray *runs;   /* BtLineRun, in painting order */
    GArray *points; /* BtRibbonPoint */
    BtPolylineCache *polylines;
} BtLinePlot;

BtLinePlot *bt_line_plot_new(void);
void bt_line_plot_free(BtLinePlot *plot);
void bt_line_plot_update(BtLinePlot *plot, const BtFramePass *pass);

/* Pixels from the middle of a pen's line to where it has faded away. */
static inline double bt_ribbon_reach(const BtPen *pen, double scale)
{
    return (fmax(pen->width * scale, 1) + 1) / 2;
}

/* A line thinner than a pixel is drawn a pixel wide, and fainter. */
static inline BtColor bt_ribbon_color(const BtPen *pen, double scale)
{
    return bt_color_faded(pen->color, fmin(pen->width * scale, 1));
}

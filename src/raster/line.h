/* Scan conversion of lines. Pixel (x, y) is the unit square from (x, y) to (x + 1, y + 1). */
#pragma once

#include <stdbool.h>

#include "geom/vec.h"

/* No line is longer along an axis, or DDA's fixed point would round wrongly. */
#define BT_LONGEST_LINE (1 << 19)

typedef struct {
    int x, y;
} BtPixel;

static inline bool bt_pixel_equal(BtPixel a, BtPixel b)
{
    return a.x == b.x && a.y == b.y;
}

static inline BtVec2 bt_pixel_center(BtPixel pixel)
{
    return bt_vec2(pixel.x + 0.5, pixel.y + 0.5);
}

typedef enum {
    BT_LINE_DDA,
    BT_LINE_MIDPOINT,
    BT_LINE_BRESENHAM,
} BtLineMethod;

/* A line under way. Each step goes one pixel along its longer axis. Every method takes the pixel nearest to
 * the line across that axis, and at a tie the one with the larger coordinate, whichever way the line runs. */
typedef struct {
    BtLineMethod method;
    BtPixel pixel;
    int remaining;          /* steps */
    int run, rise;          /* the lengths along the longer and the shorter axis */
    BtPixel ahead, aside;   /* unit steps along them */
    gint64 position, slope; /* DDA: the way aside from the first pixel, in fixed point */
    BtPixel first;
    double d; /* midpoint: the line's equation at the midpoint of the next two candidates */
    int e;    /* Bresenham: the error term, in whole numbers */
} BtLineWalk;

/* It stands on `from`. */
BtLineWalk bt_line_walk(BtLineMethod method, BtPixel from, BtPixel to);
/* False at the end. */
bool bt_line_walk_on(BtLineWalk *walk);
/* What decides the next pixel: DDA's coordinate across the longer axis there, d or e. */
double bt_line_walk_decision(const BtLineWalk *walk);

/* Where a line passes the middle of a column of pixels, or of a row if it is steep. Wu's anti-aliasing shares
 * it between the two nearest. */
typedef struct {
    BtPixel pixels[2]; /* the second has the larger coordinate */
    double share;      /* of the second */
} BtLinePassage;

/* Appends BtLinePassage from `from` to `to`. */
void bt_line_passages(BtVec2 from, BtVec2 to, GArray *passages);

static inline BtPixel bt_passage_nearest(const BtLinePassage *passage)
{
    return passage->pixels[passage->share >= 0.5];
}

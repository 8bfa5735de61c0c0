/* One curve from lines, arcs and Bézier pieces that follow each other. Private to this layer. */
#pragma once

#include "geom/curve.h"

typedef struct {
    GPtrArray *pieces;
    GArray *corners; /* of the lines since the last piece; the last is where the next stroke starts */
    BtVec3 start;
} BtStrokes;

BtStrokes bt_strokes_new(BtVec3 start);
void bt_strokes_clear(BtStrokes *strokes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtStrokes, bt_strokes_clear)

static inline BtVec3 bt_strokes_end(const BtStrokes *strokes)
{
    return g_array_index(strokes->corners, BtVec3, strokes->corners->len - 1);
}

/* Strokes with no length are left out. */
void bt_strokes_add_line(BtStrokes *strokes, BtVec3 to);
/* `points` are the `degree` that follow the present end. */
void bt_strokes_add_bezier(BtStrokes *strokes, int degree, const BtVec3 *points);
/* Takes over a curve that runs from the present end to `to`, but for rounding. */
void bt_strokes_take_curve(BtStrokes *strokes, BtCurve *curve, BtVec3 to);
/* With a line back to the start if it is `closed`. NULL if there are no strokes. The next ones start at
 * `next`. */
BtCurve *bt_strokes_finish(BtStrokes *strokes, bool closed, BtVec3 next);

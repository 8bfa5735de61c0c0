/* Making an open curve longer at its end, without moving what is there. */
#pragma once

#include "geom/curve.h"

/* Adds control points, and a span for each, with as much continuity as the degree allows. The curve's last
 * degree − 1 control points move to let it run on. NULL if its weights fall too steeply for that. */
BtCurve *bt_curve_prolong(const BtCurve *curve, const BtVec3 *points, int count);

/* Whether the curve ends at its last control point. */
bool bt_curve_ends_clamped(const BtCurve *curve);
/* Joins on `tail`, whose first point is taken to be the end of `curve`. Both are of one degree and clamped
 * where they meet, and `tail` is not rational. */
BtCurve *bt_curve_append(const BtCurve *curve, const BtCurve *tail);

/* Bézier pieces that share their ends, with the knots 0, 1, 2… `count` − 1 is a multiple of the degree. */
BtCurve *bt_curve_new_pieces(int degree, const BtVec3 *points, int count);

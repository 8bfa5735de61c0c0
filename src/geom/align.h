/* Making curves run the same way and start in line, so that a surface between them does not twist. */
#pragma once

#include "geom/curve.h"

/* The shape of `curve` over [0, 1], with its direction, its seam if both are closed, and its corners if both
 * have as many, in step with those of `leader`. Neither is a point. */
BtCurve *bt_curve_aligned(const BtCurve *curve, const BtCurve *leader);
/* The last step of that alone, for a curve over [0, 1]. */
BtCurve *bt_curve_corners_in_step(const BtCurve *curve, const BtCurve *leader);

/* The same closed curve over [0, 1], starting where it passed the parameter `at`. */
BtCurve *bt_curve_start_at(const BtCurve *curve, double at);

/* The same shape, clamped over [0, 1], whose pace changes smoothly so that it reaches at `to` the point that
 * `curve` has at `from`. `curve` runs over [0, 1], and both lie strictly inside. */
BtCurve *bt_curve_retimed(const BtCurve *curve, double from, double to);

/* The least turn about `origin` that takes one direction to the other; none if they are in line or zero. */
BtAffine bt_affine_tilt(BtVec3 origin, BtVec3 from, BtVec3 to);

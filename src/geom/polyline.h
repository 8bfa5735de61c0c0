/* A curve as straight lines. */
#pragma once

#include "geom/bezier.h"
#include "geom/curve.h"

/* Whether the control points lie within `tolerance` of the chord. */
bool bt_bezier_is_straight(const BtBezier *piece, double tolerance);
/* Points (BtVec3) of the curve, both ends among them, whose chords stay within `tolerance` of it. */
GArray *bt_curve_polyline(const BtCurve *curve, double tolerance);

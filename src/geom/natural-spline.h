/* The classical cubic spline, which is what drawing programs mean by fit points. */
#pragma once

#include "geom/curve.h"

/* It has a knot at each of at least two points, none of which repeats the one before, spaced by their
 * distances. An end whose tangent is zero has no curvature. */
BtCurve *bt_curve_natural(const BtVec3 *points, int count, const BtVec3 tangents[2]);

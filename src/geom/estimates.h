/* Quick, rough measures of a curve, from samples or from its control points. */
#pragma once

#include "geom/curve.h"

/* Rising parameters from the start of the domain to its end: every knot, and about `wanted` in all. */
GArray *bt_basis_samples(const BtBasis *basis, int wanted);

/* The area that the curve bounds with its chord, along the normal that it turns anticlockwise about. `center`
 * gets the middle of its length. Both are estimates. */
BtVec3 bt_curve_area_vector(const BtCurve *curve, BtVec3 *center);
/* The farthest that a control point is from the first: a size that does not change as the curve is turned. */
double bt_curve_reach(const BtCurve *curve);
bool bt_curve_is_point(const BtCurve *curve);

/* Places on and about a curve that a drawing is measured from. */
#pragma once

#include "geom/curve.h"

/* The parameter that halves the length of the curve over `part` of its domain. */
double bt_curve_halfway(const BtCurve *curve, BtInterval part);
/* False unless the curve is a circle, an ellipse or an arc of one, as a rational quadratic. */
bool bt_curve_conic_center(const BtCurve *curve, BtVec3 *center);

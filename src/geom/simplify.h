/* Taking out every knot that a curve can do without. */
#pragma once

#include "geom/curve.h"

/* Keeps the degree and the domain, and moves the shape by at most `tolerance`, which may be 0. A closed curve
 * becomes periodic if its seam is smooth enough. `deviation` may be NULL. */
BtCurve *bt_curve_simplify(const BtCurve *curve, double tolerance, double *deviation);

/* Interpolation at parameters that the caller chooses. */
#pragma once

#include "geom/curve.h"

/* The curve of this basis and these weights (may be NULL) that has `values` at `sites`, one of each for a
 * control point. */
BtCurve *bt_curve_with_values(const BtBasis *basis, const double *weights, const double *sites,
                              const BtVec3 *values);

/* The curve over [0, 1] through `count` points. `sites` rise from 0 to 1; a closed curve has one more, where
 * it is back at its first point. The degree falls if there are too few points for it. */
BtCurve *bt_curve_through(const BtVec3 *points, const double *sites, int count, int degree, bool closed);

/* Greville's abscissas, within the domain. Free them with g_free(). */
double *bt_basis_sites(const BtBasis *basis);
/* The denominator at `t` of a spline with these weights, which may be NULL. */
double bt_basis_weight_at(const BtBasis *basis, const double *weights, double t);

/* Least squares for the control points of a spline. Each equation touches degree + 1 neighbouring points, so
 * the work grows only with the number of equations. Givens rotations keep the digits that the normal
 * equations would lose at high degrees. */
#pragma once

#include "geom/basis.h"

typedef struct BtBand BtBand;

BtBand *bt_band_new(const BtBasis *basis);
void bt_band_free(BtBand *band);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBand, bt_band_free)

/* Asks that the unknowns of `span`, in these shares, add up to `value`. Quickest in rising order of spans. */
void bt_band_add(BtBand *band, int span, const double *shares, BtVec3 value, double weight);
/* One vector for each control point; zero where no equation has a say. Free it with g_free(). */
BtVec3 *bt_band_solve(const BtBand *band);

/* The control points of the spline that has `values` at `sites`, one of each for a point. Free it with
 * g_free(). */
BtVec3 *bt_band_interpolate(const BtBasis *basis, const double *sites, const BtVec3 *values);

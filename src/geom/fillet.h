/* Rounding corners with exact circular arcs that touch both sides. */
#pragma once

#include "geom/curve.h"

/* A kink of less than this, in radians, is one that was meant to be smooth. */
#define BT_LEAST_CORNER 1e-3

/* Rounds the corners at the parameters `chosen` (double), or all of them if that is NULL. The result is
 * clamped, of degree 2 at least. Fails if there is no such corner, or no room for an arc. */
BtCurve *bt_curve_round_corners(const BtCurve *curve, double radius, const GArray *chosen, GError **error);

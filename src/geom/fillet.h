/* Rounding corners with exact circular arcs that touch both sides. */
#pragma once

#include "geom/curve.h"

/* Rounds the corners at the parameters `chosen` (double), or all of them if that is NULL. The result is
 * clamped, of degree 2 at least. Fails if there is no such corner, or no room for an arc. */
BtCurve *bt_curve_round_corners(const BtCurve *curve, double radius, const GArray *chosen, GError **error);

/* The same shape and parametrisation in another basis, exactly: higher degrees, Bézier pieces, parts. */
#pragma once

#include "geom/surface.h"

/* `basis` must be able to hold the shape: its degree is the same or one more, and within its domain it has
 * every knot at least as often, plus the rise in degree. It is clamped or periodic. Where its domain reaches
 * past that of a net that is not periodic, the end spans are continued, and weights may cease to be positive.
 */
BtSurface *bt_surface_rebase(const BtSurface *surface, BtDirection direction, const BtBasis *basis);
BtCurve *bt_curve_rebase(const BtCurve *curve, const BtBasis *basis);

/* `degree` is at least the present one. A periodic spline stays so; any other becomes clamped. */
BtSurface *bt_surface_raise_degree(const BtSurface *surface, BtDirection direction, int degree);
BtCurve *bt_curve_raise_degree(const BtCurve *curve, int degree);

/* Clamped, with every knot as often as the degree. */
BtCurve *bt_curve_to_beziers(const BtCurve *curve);
/* The clamped curve from one parameter to a greater one. That of a periodic curve may cross the seam once. */
BtCurve *bt_curve_part(const BtCurve *curve, BtInterval part);
BtSurface *bt_surface_part(const BtSurface *surface, BtDirection direction, BtInterval part);
/* The whole of it as a part. */
BtCurve *bt_curve_clamp(const BtCurve *curve);
/* A periodic curve whose domain starts at `at`, which becomes a knot. */
BtCurve *bt_curve_move_seam(const BtCurve *curve, double at);

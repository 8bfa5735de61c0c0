/* Adding knots without changing the shape or its parametrisation. */
#pragma once

#include "geom/surface.h"

/* A value within rounding of an existing knot raises that knot's multiplicity. Fails if `at` is outside the
 * domain or the multiplicity would pass the degree. A periodic spline stays periodic. */
BtCurve *bt_curve_insert_knot(const BtCurve *curve, double at, int times, GError **error);
BtSurface *bt_surface_insert_knot(const BtSurface *surface, BtDirection direction, double at, int times,
                                  GError **error);

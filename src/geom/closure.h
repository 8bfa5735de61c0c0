/* Opening and closing curves and surfaces. */
#pragma once

#include "geom/surface.h"

/* Adds a piece from the end to the start: straight, or a cubic that keeps both tangents. */
BtCurve *bt_curve_close(const BtCurve *curve, bool smooth);
/* Undoes either closing: a periodic curve gets ends at its first and last points, and any other loses its
 * last span. */
BtCurve *bt_curve_open(const BtCurve *curve, GError **error);

/* The same shape in a periodic basis, where the seam's knot repeats as often as the degree. The curve is
 * closed. */
BtCurve *bt_curve_loop(const BtCurve *curve);
/* A closed curve keeps its shape unless the seam is a corner, which is smoothed away. An open B-spline keeps
 * its control points; one with repeated knots keeps its shape and is closed smoothly. */
BtCurve *bt_curve_make_periodic(const BtCurve *curve, GError **error);

/* Whether it ends where it starts in this direction, point for point. */
bool bt_surface_is_closed(const BtSurface *surface, BtDirection direction);
/* Whether it is periodic there, or closes without a crease. */
bool bt_surface_is_loop(const BtSurface *surface, BtDirection direction);
/* As for a curve, but an open surface always keeps its control points. */
BtSurface *bt_surface_make_periodic(const BtSurface *surface, BtDirection direction, GError **error);

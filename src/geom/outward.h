/* The last step of making a surface from curves: that there is something of it, and which way it faces. */
#pragma once

#include "geom/surface.h"

/* The most control points that a construction makes. */
#define BT_MAX_BUILT_POINTS 2000000

/* False if it is only a curve or a point, but for rounding. */
bool bt_surface_has_area(const BtSurface *surface);

/* A surface that closes round in u, or else in v, comes back with that direction reversed if it faced inward.
 * Any other comes back as it is. */
BtSurface *bt_surface_outward(const BtSurface *surface);
/* The same, but it fails with the reason `no_area` if the surface has none. */
BtSurface *bt_surface_finish(const BtSurface *surface, const char *no_area, GError **error);
/* Sets the error and is NULL. */
BtSurface *bt_no_surface(GError **error, const char *reason);

/* Rising parameters from the start of the domain to its end: every knot, and about `wanted` in all. */
GArray *bt_basis_samples(const BtBasis *basis, int wanted);

/* The area that the curve bounds with its chord, along the normal that it turns anticlockwise about. `center`
 * gets the middle of its length. Both are estimates. */
BtVec3 bt_curve_area_vector(const BtCurve *curve, BtVec3 *center);
/* The farthest that a control point is from the first: a size that does not change as the curve is turned. */
double bt_curve_reach(const BtCurve *curve);
bool bt_curve_is_point(const BtCurve *curve);

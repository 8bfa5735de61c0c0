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

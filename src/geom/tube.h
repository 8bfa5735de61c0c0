/* The line that a closed surface runs round. */
#pragma once

#include "geom/surface.h"

/* The line stands square on the widest of the surface's rings in `direction`, through that ring's centroid.
 * `origin` is level with the middle of the net, and `axis` has unit length. False if it is not closed that
 * way, or its rings enclose nothing. */
bool bt_surface_tube_axis(const BtSurface *surface, BtDirection direction, BtVec3 *origin, BtVec3 *axis);

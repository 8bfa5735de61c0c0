/* Where a path in a surface's (u, v) stops being one smooth formula. */
#pragma once

#include "geom/surface.h"

/* The path's parameters (double), rising: its ends, its knots, and where it crosses the surface's knot lines.
 */
GArray *bt_path_breaks(const BtCurve *path, const BtSurface *surface);

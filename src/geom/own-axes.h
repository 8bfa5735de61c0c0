/* Right-handed unit axes that are read from a shape, and so turn with it. Each is returned as the rotation
 * that takes the world's axes to them. */
#pragma once

#include "geom/surface.h"

/* x runs from the start to the end, or along the first leg of a closed curve's control polygon. y points to
 * the control point farthest from that line. */
BtAffine bt_curve_own_axes(const BtCurve *curve);
/* x runs along u, and y as nearly along v as a right angle allows. */
BtAffine bt_surface_own_axes(const BtSurface *surface);
/* The map's image of x, and as nearly its image of y as a right angle allows. */
BtAffine bt_affine_own_axes(const BtAffine *map);

/* 0 if the points coincide, 1 on a line, 2 in a plane, else 3: all to within rounding at this size. */
int bt_points_dimension(const BtVec3 *points, int count, double size);

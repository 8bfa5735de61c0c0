/* Tight bounds: of the shape itself, not of its control points, to 1e-10 of its size. */
#pragma once

#include "geom/surface.h"

BtBox bt_curve_bounds(const BtCurve *curve);
BtBox bt_surface_bounds(const BtSurface *surface);

/* How far the box reaches along `up`, which is an axis or its opposite. */
static inline double bt_box_reach(BtBox box, BtVec3 up)
{
    return fmax(bt_vec3_dot(box.min, up), bt_vec3_dot(box.max, up));
}

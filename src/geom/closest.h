/* The point of a shape that is nearest to a given point: the global minimum, not a local one. */
#pragma once

#include "geom/surface.h"

typedef struct {
    BtVec3 point;
    double u, v; /* v is 0 on a curve */
    double distance;
} BtClosest;

BtClosest bt_curve_closest(const BtCurve *curve, BtVec3 to);
BtClosest bt_surface_closest(const BtSurface *surface, BtVec3 to);

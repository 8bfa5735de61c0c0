/* Curves at a constant distance from a curve, in a plane. */
#pragma once

#include "geom/curve.h"

typedef struct {
    BtVec3 normal; /* of the plane, of unit length */
    double
        distance; /* outward from a closed curve; to the left of an open one, seen from the normal's side */
    double tolerance;
    bool sharp; /* outer corners come to a point, unless they are very acute; otherwise they are arcs */
} BtOffset;

/* What comes nearer to the curve than the distance is cut away, which may leave several curves. Lines and
 * circular arcs stay exact; the rest is fitted with cubics. Fails if nothing is left. */
GPtrArray *bt_curve_offset(const BtCurve *curve, BtOffset offset, double *deviation, GError **error);
/* The distance at which the offset passes `place`, given the parameter at which the curve is nearest to it.
 */
double bt_curve_offset_distance(const BtCurve *curve, BtVec3 normal, double nearest, BtVec3 place);

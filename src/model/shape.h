/* One piece of geometry that an object evaluates to. */
#pragma once

#include "geom/surface.h"

typedef enum {
    BT_SHAPE_CURVE,
    BT_SHAPE_SURFACE,
    BT_SHAPE_PLANE, /* unbounded: drawn, but never measured, framed or exported */
} BtShapeKind;

typedef struct {
    BtShapeKind kind;
    BtCurve *curve;
    BtSurface *surface;
    bool flipped;  /* the surface's outside is against ∂S/∂u × ∂S/∂v, as after a mirror */
    BtVec3 origin; /* a point of a plane, or the centre of a sphere */
    BtVec3 normal; /* a plane's, of unit length */
    double radius; /* positive if the surface is exactly a whole sphere */
} BtShape;

void bt_shape_clear(BtShape *shape);
/* Maps the shape in place, keeping its outside out. */
void bt_shape_transform(BtShape *shape, const BtAffine *map);
/* The box of the control points; empty for a plane. */
BtBox bt_shape_hull(const BtShape *shape);

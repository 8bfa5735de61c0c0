/* One piece of geometry that an object evaluates to. */
#pragma once

#include "geom/face.h"
#include "geom/match.h"

typedef enum {
    BT_SHAPE_CURVE,
    BT_SHAPE_SURFACE,
    BT_SHAPE_PLANE, /* unbounded: drawn, but never measured, framed or exported */
} BtShapeKind;

typedef struct {
    BtShapeKind kind;
    BtCurve *curve;
    BtSurface *surface;
    bool flipped;     /* the surface's outside is against ∂S/∂u × ∂S/∂v, as after a mirror */
    BtVec3 origin;    /* a point of a plane, or the centre of a sphere */
    BtVec3 normal;    /* a plane's, of unit length */
    double radius;    /* positive if the surface is exactly a whole sphere */
    BtTrim *trim;     /* the part of the surface that is kept, or NULL for all */
    double deviation; /* from the shape that was asked for; 0 if it is exact */
    BtHeldRows held;  /* by matches, which a further match must keep */
} BtShape;

/* It shares the geometry. */
BtShape bt_shape_copy(const BtShape *shape);
void bt_shape_clear(BtShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtShape, bt_shape_clear)

static inline BtFace bt_shape_face(const BtShape *shape)
{
    return (BtFace){shape->surface, shape->flipped, shape->trim};
}

/* A view of its surface, or of its curve as a strip. */
BtSurface bt_shape_net(const BtShape *shape);
/* The same, counted. */
BtSurface *bt_shape_net_ref(const BtShape *shape);
/* Gives it the net, or the strip's curve, in place of its own. */
void bt_shape_set_net(BtShape *shape, const BtSurface *net);

/* An empty array that owns its BtShapes. */
GArray *bt_shapes_new(void);
/* These take over the spline. False if it is NULL, so that a failed constructor can be passed straight in. */
bool bt_shapes_add_curve(GArray *shapes, BtCurve *curve, double deviation);
bool bt_shapes_add_surface(GArray *shapes, BtSurface *surface, double deviation);

/* Runs one direction of a surface backwards, with its trim, keeping its outside out. */
void bt_shape_reverse(BtShape *shape, BtDirection direction);
/* Maps the shape in place, keeping its outside out. */
void bt_shape_transform(BtShape *shape, const BtAffine *map);
/* The box of the control points; empty for a plane. */
BtBox bt_shape_hull(const BtShape *shape);

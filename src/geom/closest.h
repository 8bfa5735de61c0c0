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

/* Answers many such questions about one surface or strip, sooner as it learns the shape. It borrows the net's
 * arrays, and serves one thread. */
typedef struct BtProjector BtProjector;

BtProjector *bt_projector_new(const BtSurface *net);
void bt_projector_free(BtProjector *projector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtProjector, bt_projector_free)

BtClosest bt_projector_find(BtProjector *projector, BtVec3 to);

/* Making a curve or surface longer. What was there keeps its shape and its parameters. */
#pragma once

#include "geom/face.h"

typedef enum {
    BT_EXTENSION_SMOOTH,   /* the end span goes on; or where it cannot, an arc or a line does */
    BT_EXTENSION_STRAIGHT, /* along the tangent */
    BT_EXTENSION_ARC,      /* along the osculating circle */
} BtExtension;

BtCurve *bt_curve_extend(const BtCurve *curve, bool at_start, double length, BtExtension kind,
                         GError **error);
/* The length is measured from the middle of the edge. A surface does not go on along an arc. */
BtSurface *bt_surface_extend(const BtSurface *surface, BtEdge edge, double length, BtExtension kind,
                             GError **error);

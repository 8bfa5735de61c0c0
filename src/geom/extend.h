/* Making a curve longer. What was there keeps its shape and its parameters. */
#pragma once

#include "geom/curve.h"

typedef enum {
    BT_EXTENSION_SMOOTH,   /* the end span goes on; or where it cannot, an arc or a line does */
    BT_EXTENSION_STRAIGHT, /* along the tangent */
    BT_EXTENSION_ARC,      /* along the osculating circle */
} BtExtension;

BtCurve *bt_curve_extend(const BtCurve *curve, bool at_start, double length, BtExtension kind,
                         GError **error);

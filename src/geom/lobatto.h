/* Bézier pieces through samples of a smooth function. At Lobatto's nodes, which crowd toward the ends, the
 * error is nearly the least that the degree allows. */
#pragma once

#include "geom/curve.h"

#define BT_LOBATTO_DEGREE 7

/* From 0 at index 0 to 1 at BT_LOBATTO_DEGREE. The error peaks near the indices half way between. */
static inline double bt_lobatto_node(double index)
{
    return (1 - cos(G_PI * index / BT_LOBATTO_DEGREE)) / 2;
}

/* The curve on [0, 1] that has these values at the nodes. */
BtCurve *bt_lobatto_curve(const BtVec3 values[BT_LOBATTO_DEGREE + 1]);

/* Lowering the variation of curvature by moving control points. A curve goes in and comes out as a strip. */
#pragma once

#include "geom/surface.h"

#define BT_MAX_FAIRED_SURFACE_POINTS 4096

typedef struct {
    double tolerance;
    int held_rows;      /* at each end or edge, from 1 */
    const bool *chosen; /* by point, those that may move; NULL for all */
} BtFairGoal;

typedef struct {
    double before, after; /* see bt_wiggles_variation() */
    double deviation;     /* at equal parameters */
} BtFairing;

/* Creases stay where they are, and smooth joints stay smooth. If nothing is gained it is the same net. */
BtSurface *bt_net_fair(const BtSurface *net, BtFairGoal goal, BtFairing *fairing, GError **error);

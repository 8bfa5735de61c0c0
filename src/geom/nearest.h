/* The foot of a point on one patch: the place that is nearest to it. Private to this layer. */
#pragma once

#include "geom/net.h"

typedef struct {
    double at[2];  /* fractions of the patch */
    BtVec3 offset; /* from the point to the patch */
    double square; /* of its length */
    bool settled;  /* the distance falls in no direction that the search allowed */
} BtNearest;

/* Where the foot would be if the patch were a parallelogram. */
BtNearest bt_nearest_guess(const BtPatch *patch, BtVec3 to);
/* Newton's method, which finds a local minimum at best. It stays `within` two intervals of fractions. */
BtNearest bt_nearest_descend(const BtPatch *patch, BtVec3 to, const double start[2],
                             const BtInterval *within);
/* A lower bound on the squared distance, from the plane across the foot's offset that touches the control
 * points. */
double bt_nearest_bound(const BtNearest *foot, const BtPatch *patch, BtVec3 to);

/* Makes `foot`, which came from bt_nearest_descend() on the whole patch, the nearest place of all. If that is
 * beyond the squared distance `limit`, it may stay as it is. */
void bt_nearest_prove(BtNearest *foot, const BtPatch *patch, BtVec3 to, double limit);

/* The part of space that shows in a rectangle of a picture, and how finely things in it need drawing. */
#pragma once

#include "image/image.h"
#include "shade/projection.h"

#define BT_N_FRUSTUM_SIDES 4

typedef struct {
    BtProjection projection;
    BtRegion region;
    /* A point p is within side i where normals[i] · (p − eye) + offsets[i] ≥ 0. */
    BtVec3 normals[BT_N_FRUSTUM_SIDES];
    double offsets[BT_N_FRUSTUM_SIDES];
} BtFrustum;

/* It takes in `margin` more pixels on every side of the region. */
BtFrustum bt_frustum_new(const BtProjection *projection, BtRegion region, double margin);
BtFrustum bt_frustum_new_whole(const BtProjection *projection);

/* May be true of a box that just misses. */
bool bt_frustum_meets(const BtFrustum *frustum, BtBox box);
/* The fractions of the segment that lie inside; min > max if none do. */
BtInterval bt_frustum_clip(const BtFrustum *frustum, BtVec3 from, BtVec3 to);

/* The least and greatest depth in the box. */
BtInterval bt_frustum_depths(const BtFrustum *frustum, BtBox box);
/* How near what the box holds is taken to be: its distance, but not zero when the eye is inside. */
double bt_frustum_distance(const BtFrustum *frustum, BtBox box);
/* The deviation that goes unseen in what the box holds. */
double bt_frustum_tolerance(const BtFrustum *frustum, BtBox box);

/* `current` while it is near `wanted`, else the nearest power of two, so that zooming seldom remeshes. */
double bt_tolerance_settle(double current, double wanted);

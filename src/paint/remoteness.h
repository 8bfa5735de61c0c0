/* What the depth buffer holds: remoteness, scaled to fit the surfaces in view. Remoteness is the depth under
 * a parallel camera and −1/depth under a perspective one, so it is linear across the picture of anything
 * flat, and the horizon lies at 0. */
#pragma once

#include "paint/mesh-cache.h"

/* The remoteness of a plane at each pixel. */
typedef struct {
    double at_corner; /* the picture's top left */
    BtVec2 slope;
} BtDepthRamp;

/* It is its own inverse. */
static inline double bt_remoteness(const BtProjection *projection, double depth)
{
    return projection->parallel ? depth : -1 / depth;
}

/* False if the plane is seen edge on. */
bool bt_depth_ramp_init(BtDepthRamp *ramp, const BtProjection *projection, BtVec3 origin, BtVec3 normal);

static inline double bt_depth_ramp_at(const BtDepthRamp *ramp, BtVec2 pixel)
{
    return ramp->at_corner + bt_vec2_dot(ramp->slope, pixel);
}

typedef struct {
    int item; /* its index in the scene */
    const BtShape *shape;
    BtDepthRamp ramp;
} BtSeenPlane;

/* The scene's visible planes (BtSeenPlane), but for those seen edge on. */
GArray *bt_seen_planes(const BtScene *scene, const BtProjection *projection);

/* The remoteness at 0 and 1 in the depth buffer. It takes in the blocks (BtMeshBlock), and as much of the
 * planes as leaves the blocks their precision. */
BtInterval bt_depth_range(const BtFrustum *frustum, const GPtrArray *blocks, const GArray *planes);

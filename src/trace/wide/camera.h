/* The rays that a camera sends through pixels. */
#pragma once

#include "trace/wide/contact.h"

/* Floats have the most digits to spare where the picture shows the most detail: near the eye. */
static inline BtSight bt_sight_new(const BtWorld *world, const BtProjection *projection)
{
    if (BT_IS_EXACT)
        return (BtSight){world};
    if (!projection->parallel)
        return (BtSight){world, projection->eye, .spread = projection->pixel};
    double depth = world->radius > 0 ? bt_projection_depth(projection, world->center) : 0;
    return (BtSight){world, bt_vec3_add_scaled(projection->eye, projection->ahead, depth), projection->pixel};
}

/* The lanes of bt_projection_ray(). */
BT_INLINE BtRays bt_rays_through(const BtSight *sight, const BtProjection *projection, BtReals x, BtReals y)
{
    BtVecs offset = bt_vecs_add_scaled(
        bt_vecs_scale(bt_vecs(projection->right),
                      (x - (BtReal)(projection->width / 2)) * (BtReal)projection->pixel),
        bt_vecs(projection->up), ((BtReal)(projection->height / 2) - y) * (BtReal)projection->pixel);
    BtVecs ahead = bt_vecs(projection->ahead);
    /* In floats the sight's origin is on the camera's axis, and where along it does not matter to a parallel
     * one. */
    BtVecs eye = BT_IS_EXACT ? bt_sight_offset(sight, projection->eye) : (BtVecs){0};
    if (projection->parallel)
        return (BtRays){bt_vecs_add(eye, offset), ahead, bt_reals(INFINITY)};
    return (BtRays){eye, bt_vecs_unit(bt_vecs_add(ahead, offset)), bt_reals(INFINITY)};
}

/* `cone` is from bt_shot_cone(). */
BT_INLINE BtPaths bt_paths_begin(const BtProjection *projection, double cone, int first_pixel)
{
    return (BtPaths){bt_vecs_grey(bt_reals(1)), bt_reals(projection->parallel ? cone : 0),
                     bt_reals(projection->parallel ? 0 : cone),
                     bt_reals_lane_numbers() + (BtReal)first_pixel};
}

BT_INLINE BtReal bt_camera_near(const BtProjection *projection)
{
    return projection->parallel ? -INFINITY : 0;
}

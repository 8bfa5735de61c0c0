/* Where rays enter upright boxes. */
#pragma once

#include "trace/stream/stream.h"

/* One in each of BT_LANES, from the sight's origin. */
typedef struct {
    BtLanes middle[3], half[3];
} BtBoxes;

/* `bounds` are as in a BtTreeNode, in units of `size` from `shift`. */
BT_INLINE BtBoxes bt_boxes_new(const BtLanes bounds[3][2], BtVec3 shift, float size)
{
    BtBoxes boxes;
    const float shifts[] = {(float)shift.x, (float)shift.y, (float)shift.z};
    BtLanes extent = {0};
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        boxes.middle[axis] = (bounds[axis][0] + bounds[axis][1]) * (size / 2) + shifts[axis];
        boxes.half[axis] = (bounds[axis][1] - bounds[axis][0]) * (size / 2);
        extent += bt_lanes_abs(boxes.middle[axis]) + boxes.half[axis] + fabsf(shifts[axis]);
    }
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        boxes.half[axis] += (float)BT_PLACE_ROUNDING * extent;
    return boxes;
}

typedef struct {
    BtVecs inverse, pace, start;
    BtReals near, far;
} BtBoxRays;

/* No part of a direction may be zero. */
BT_INLINE BtBoxRays bt_box_rays(const BtStreamRays *rays, float near)
{
    BtVecs inverse = {1 / rays->direction.x, 1 / rays->direction.y, 1 / rays->direction.z};
    return (BtBoxRays){inverse, bt_vecs_abs(inverse), bt_vecs_mul(rays->origin, inverse), bt_reals(near),
                       rays->far};
}

BT_INLINE BtMask bt_boxes_enter(const BtBoxes *boxes, int box, const BtBoxRays *rays, BtReals *enter)
{
    BtVecs middle = {bt_reals(boxes->middle[0][box]), bt_reals(boxes->middle[1][box]),
                     bt_reals(boxes->middle[2][box])};
    BtVecs half = {bt_reals(boxes->half[0][box]), bt_reals(boxes->half[1][box]),
                   bt_reals(boxes->half[2][box])};
    BtVecs at = bt_vecs_sub(bt_vecs_mul(middle, rays->inverse), rays->start);
    BtVecs in = bt_vecs_sub(at, bt_vecs_mul(half, rays->pace)),
           out = bt_vecs_add(at, bt_vecs_mul(half, rays->pace));
    *enter = bt_reals_max(bt_reals_max(in.x, rays->near), bt_reals_max(in.y, in.z));
    return bt_less(*enter, bt_reals_min(bt_reals_min(out.x, out.y), bt_reals_min(out.z, rays->far)));
}

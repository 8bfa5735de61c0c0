/* Axis-aligned boxes and rays. */
#pragma once

#include "geom/vec.h"

typedef struct {
    BtVec3 min, max;
} BtBox;

typedef struct {
    BtVec3 origin;
    BtVec3 direction; /* unit length */
} BtRay;

static inline BtBox bt_box_empty(void)
{
    return (BtBox){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

static inline bool bt_box_is_empty(BtBox box)
{
    return box.min.x > box.max.x;
}

static inline BtBox bt_box_union(BtBox a, BtBox b)
{
    return (BtBox){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y), MIN(a.min.z, b.min.z)},
                   {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y), MAX(a.max.z, b.max.z)}};
}

static inline BtBox bt_box_add(BtBox box, BtVec3 point)
{
    return bt_box_union(box, (BtBox){point, point});
}

static inline BtBox bt_box_of_points(const BtVec3 *points, int count)
{
    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++)
        box = bt_box_add(box, points[i]);
    return box;
}

static inline BtVec3 bt_box_center(BtBox box)
{
    return bt_vec3_lerp(box.min, box.max, 0.5);
}

/* The length of the diagonal: the "size" that relative tolerances refer to. */
static inline double bt_box_size(BtBox box)
{
    return bt_box_is_empty(box) ? 0 : bt_vec3_distance(box.min, box.max);
}

/* Bits 0, 1 and 2 of `index` pick the far side along x, y and z. */
static inline BtVec3 bt_box_corner(BtBox box, int index)
{
    return (BtVec3){index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y,
                    index & 4 ? box.max.z : box.min.z};
}

/* Zero inside the box. */
static inline double bt_box_distance(BtBox box, BtVec3 point)
{
    BtVec3 nearest = {CLAMP(point.x, box.min.x, box.max.x), CLAMP(point.y, box.min.y, box.max.y),
                      CLAMP(point.z, box.min.z, box.max.z)};
    return bt_vec3_distance(nearest, point);
}

static inline BtVec3 bt_ray_at(BtRay ray, double distance)
{
    return bt_vec3_add_scaled(ray.origin, ray.direction, distance);
}

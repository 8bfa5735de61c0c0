/* The part of space that shows within a rectangle of the screen. */
#pragma once

#include "raster/clip.h"
#include "shade/projection.h"

#define BT_N_WEDGE_SIDES 5

/* A point is inside where normal · (point − eye) + offset ≥ 0 for every side. */
typedef struct {
    BtVec3 eye;
    BtVec3 normals[BT_N_WEDGE_SIDES];
    double offsets[BT_N_WEDGE_SIDES];
} BtWedge;

static inline BtWedge bt_wedge(const BtProjection *view, BtRect rect)
{
    const BtVec3 inward[] = {view->right, bt_vec3_scale(view->right, -1), view->up,
                             bt_vec3_scale(view->up, -1)};
    const double room[] = {view->width / 2 - rect.min.x, rect.max.x - view->width / 2,
                           rect.max.y - view->height / 2, view->height / 2 - rect.min.y};
    BtWedge wedge = {view->eye};
    for (int side = 0; side < 4; side++) {
        double way = room[side] * view->pixel;
        wedge.normals[side] = bt_vec3_add_scaled(inward[side], view->ahead, view->parallel ? 0 : way);
        wedge.offsets[side] = view->parallel ? way : 0;
    }
    wedge.normals[4] = bt_vec3_scale(view->ahead, !view->parallel);
    return wedge;
}

static inline BtRect bt_rect_around(BtVec2 pixel, double reach)
{
    return bt_rect_grow((BtRect){pixel, pixel}, reach);
}

static inline BtRect bt_projection_rect(const BtProjection *view)
{
    return (BtRect){{0, 0}, {view->width, view->height}};
}

static inline bool bt_projection_equal(const BtProjection *a, const BtProjection *b)
{
    return bt_vec3_equal(a->eye, b->eye) && bt_vec3_equal(a->ahead, b->ahead) &&
           bt_vec3_equal(a->up, b->up) && a->parallel == b->parallel && a->pixel == b->pixel &&
           a->width == b->width && a->height == b->height;
}

/* False only if nothing in the box is inside. */
static inline bool bt_wedge_meets(const BtWedge *wedge, BtBox box)
{
    if (bt_box_is_empty(box))
        return false;
    BtVec3 low = bt_vec3_sub(box.min, wedge->eye), high = bt_vec3_sub(box.max, wedge->eye);
    for (int side = 0; side < BT_N_WEDGE_SIDES; side++) {
        BtVec3 n = wedge->normals[side];
        double x = MAX(n.x * low.x, n.x * high.x), y = MAX(n.y * low.y, n.y * high.y),
               z = MAX(n.z * low.z, n.z * high.z);
        if (x + y + z + wedge->offsets[side] < 0)
            return false;
    }
    return true;
}

/* For what has no bounds. It is finite, so that it can be multiplied by zero. */
static inline BtBox bt_box_everywhere(void)
{
    return (BtBox){{-1e100, -1e100, -1e100}, {1e100, 1e100, 1e100}};
}

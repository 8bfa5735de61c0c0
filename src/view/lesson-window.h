/* The windows of the pixel view and of clipping, on a work plane. */
#pragma once

#include "raster/clip.h"
#include "view/navigate.h"

/* The key of the topic's window, or −1 if it has none. */
int bt_topic_window_key(BtTopic topic);
/* The one that is set, or else one that suits the model. */
BtWindow bt_lesson_window(const BtExplain *explain, BtTopic topic, const BtScene *scene, BtPlane plane);

/* The plane's point through the origin. */
static inline BtVec3 bt_plane_point(BtPlane plane, BtVec2 at)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    return bt_vec3_add_scaled(bt_vec3_scale(bt_vec3_axis(axes.right), at.x), bt_vec3_axis(axes.up), at.y);
}

static inline BtVec2 bt_plane_place(BtPlane plane, BtVec3 point)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    return bt_vec2(bt_vec3_get(point, axes.right), bt_vec3_get(point, axes.up));
}

/* Round the rectangle, and back to the first. */
void bt_plane_outline(BtPlane plane, BtRect rect, BtVec3 corners[5]);

/* The three planes that a canvas can show, and windows on them. */
#pragma once

#include "shade/projection.h"

/* The world axes (0 to 2) that run right and up in a work plane, and the one at right angles to it. */
typedef struct {
    int right, up, normal;
} BtPlaneAxes;

BtPlaneAxes bt_plane_axes(BtPlane plane);
/* The plane that shows most of the model. */
BtPlane bt_plane_for_scene(const BtScene *scene);

/* The work plane that a view faces most squarely: a canvas's own. */
BtPlane bt_projection_plane(const BtProjection *projection);

/* The box, seen square on, with a margin. */
BtWindow bt_window_around(BtPlane plane, BtBox box);
/* Whether doubles can tell the pixels of this window apart, and a file can hold it. */
bool bt_window_check(const BtWindow *window, GError **error);
/* In a smaller view of this place, doubles run out of digits for a pixel. */
double bt_least_extent(BtVec3 place);

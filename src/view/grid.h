/* The grid and axes of a work plane, spaced to suit the zoom. */
#pragma once

#include "view/display-list.h"

typedef struct {
    double step; /* 1, 2 or 5 times a power of ten */
    int major;   /* every so many steps comes a power of ten, or five times one */
} BtGridSpacing;

/* The finest spacing whose step is at least `least`. */
BtGridSpacing bt_grid_spacing(double least);
/* The spacing of the canvas's grid and rulers. */
BtGridSpacing bt_grid_spacing_for_pixel(double pixel);
/* That of the ground round what the camera looks at. */
BtGridSpacing bt_grid_spacing_for_ground(const BtProjection *projection, BtVec3 target);

/* Covers the whole of a canvas. */
void bt_grid_add_canvas(BtDisplayList *list, const BtProjection *projection, BtPlane plane);
/* A square of the ground, z = 0, round what the camera looks at. */
void bt_grid_add_ground(BtDisplayList *list, const BtProjection *projection, BtVec3 target);

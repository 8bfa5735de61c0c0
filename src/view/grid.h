/* The grid and axes of a work plane, spaced to suit the zoom. */
#pragma once

#include "view/display-list.h"

typedef struct {
    double step; /* 1, 2 or 5 times a power of ten, or so many of a chosen step */
    int major;   /* every so many steps comes a power of ten, or five times one */
} BtGridSpacing;

/* The finest spacing whose step is at least `least`. */
BtGridSpacing bt_grid_spacing(double least);
/* The spacing of the canvas's grid and rulers. Here and below, a `chosen` step above 0 is kept at any zoom,
 * except that lines which would crowd are left out. */
BtGridSpacing bt_grid_spacing_for_pixel(double pixel, double chosen);
/* That of the ground round what the camera looks at. */
BtGridSpacing bt_grid_spacing_for_ground(const BtProjection *projection, BtVec3 target, double chosen);

/* Covers the whole of a canvas. */
void bt_grid_add_canvas(BtDisplayList *list, const BtProjection *projection, BtPlane plane, double chosen);
/* A square of the ground, z = 0, round what the camera looks at. */
void bt_grid_add_ground(BtDisplayList *list, const BtProjection *projection, BtVec3 target, double chosen);

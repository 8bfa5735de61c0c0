/* The pointer event that every pane sends. */
#pragma once

#include "view/navigate.h"

/* A press becomes a drag when the pointer has moved this many pixels. */
#define BT_DRAG_THRESHOLD 3.0

typedef struct {
    BtPane pane;
    BtProjection projection; /* in logical pixels */
    BtVec2 pixel;
    bool shift, control;
    int clicks; /* 2 for the second press of a double click */
} BtPointer;

/* The plane to draw on: the canvas's own, or the one that faces a camera best. */
BtPlane bt_pointer_plane(const BtPointer *pointer);
/* Where a new point goes: on that plane through the origin, or through `level`. Rounded to what a pixel can
 * tell apart. False if the pointer misses that plane. */
bool bt_pointer_place(const BtPointer *pointer, BtVec3 *place);
bool bt_pointer_place_at(const BtPointer *pointer, BtVec3 level, BtVec3 *place);
/* How many pixels from the pointer the point shows; INFINITY if it is behind the camera. */
double bt_pointer_distance(const BtPointer *pointer, BtVec3 point);
/* Drops the digits that a pixel of this size cannot tell apart. */
BtVec3 bt_round_to_pixel(BtVec3 point, double pixel);

/* The pointer event that every pane sends. */
#pragma once

#include "view/navigate.h"

typedef struct {
    BtPane pane;
    BtProjection projection; /* in logical pixels */
    BtVec2 pixel;
    bool shift, control;
    int clicks; /* 2 for the second press of a double click */
} BtPointer;

/* Where a new point goes: on the canvas's plane, or in a camera's view on the plane through the origin that
 * faces it best. Rounded to what a pixel can tell apart. False if the pointer misses that plane. */
bool bt_pointer_place(const BtPointer *pointer, BtVec3 *place);
/* Drops the digits that a pixel of this size cannot tell apart. */
BtVec3 bt_round_to_pixel(BtVec3 point, double pixel);

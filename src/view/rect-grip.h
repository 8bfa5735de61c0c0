/* Moving and sizing a rectangle with the pointer. Everything is in pixels. */
#pragma once

#include "view/mapping.h"

typedef struct {
    /* Along each axis: −1 for the lower side, 1 for the higher, 0 for neither. With two zeros it all moves.
     */
    int x, y;
    bool is_new; /* the press missed, and starts another rectangle */
} BtRectGrip;

BtRectGrip bt_rect_grip(BtRect rect, BtVec2 pixel);
/* `rect` after the pointer has gone from `from` to `to`. It stays within `limits`, and a few pixels wide and
 * high. */
BtRect bt_rect_drag(BtRect rect, BtRectGrip grip, BtVec2 from, BtVec2 to, BtRect limits);
/* Moved, and shrunk if it must be, to lie within `limits`. */
BtRect bt_rect_confine(BtRect rect, BtRect limits);

/* Clipping lines to a rectangle, in doubles. */
#pragma once

#include "geom/vec.h"

typedef struct {
    BtVec2 min, max;
} BtRect;

/* The rectangle with these two opposite corners. */
static inline BtRect bt_rect_between(BtVec2 a, BtVec2 b)
{
    return (BtRect){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

static inline BtRect bt_rect_add(BtRect rect, BtVec2 point)
{
    return (BtRect){{MIN(rect.min.x, point.x), MIN(rect.min.y, point.y)},
                    {MAX(rect.max.x, point.x), MAX(rect.max.y, point.y)}};
}

static inline BtRect bt_rect_grow(BtRect rect, double by)
{
    return (BtRect){{rect.min.x - by, rect.min.y - by}, {rect.max.x + by, rect.max.y + by}};
}

static inline bool bt_rect_overlaps(BtRect a, BtRect b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool bt_rect_contains(BtRect rect, BtVec2 point)
{
    return bt_rect_overlaps(rect, (BtRect){point, point});
}

/* Shortens the line to its part within `rect`; false if it has none. An end inside is left exactly as it is.
 */
bool bt_clip_liang_barsky(BtRect rect, BtVec2 *from, BtVec2 *to);

/* Clipping lines and polygons to a rectangle, in doubles. */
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

/* Named for y pointing up. Side i is bit i of a region code. */
typedef enum {
    BT_CLIP_LEFT,
    BT_CLIP_RIGHT,
    BT_CLIP_BOTTOM,
    BT_CLIP_TOP,
    BT_N_CLIP_SIDES,
} BtClipSide;

/* The sides that the point lies outside of. */
static inline unsigned bt_region_code(BtRect rect, BtVec2 point)
{
    return (point.x < rect.min.x) | (point.x > rect.max.x) << 1 | (point.y < rect.min.y) << 2 |
           (point.y > rect.max.y) << 3;
}

/* What is left of a line after one step of a clipper. */
typedef struct {
    BtVec2 from, to;
    BtClipSide side;     /* that the step was for; not set by midpoint subdivision */
    BtVec2 point;        /* the crossing or the midpoint that it found */
    double p, q;         /* Liang–Barsky: the point at t is inside the side where p·t ≤ q */
    double enter, leave; /* and the range of t that is left */
} BtClipStep;

/* Each shortens the line to its part within `rect`, and is false if it has none. An end inside is left
 * exactly as it is. They append BtClipStep to `log` unless that is NULL. */
typedef bool BtLineClipper(BtRect rect, BtVec2 *from, BtVec2 *to, GArray *log);
BtLineClipper bt_clip_cohen_sutherland, bt_clip_midpoint, bt_clip_liang_barsky;

/* One pass of Sutherland–Hodgman, from one array of BtVec2 to another, which it empties first. */
void bt_clip_polygon_side(BtRect rect, BtClipSide side, const GArray *polygon, GArray *clipped);
/* All four, in place. The parts of a concave polygon stay joined along the rectangle's sides. */
void bt_clip_polygon(BtRect rect, GArray *polygon);

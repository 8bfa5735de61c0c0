#include "view/rect-grip.h"

#define REACH 8.0
#define LEAST_SIZE 6.0

static int side_near(double low, double high, double at)
{
    /* A small rectangle keeps a middle to be moved by. */
    double inward = MIN(REACH, (high - low) / 4);
    return at < low + inward ? -1 : at > high - inward;
}

BtRectGrip bt_rect_grip(BtRect rect, BtVec2 pixel)
{
    if (!bt_rect_contains(bt_rect_grow(rect, REACH), pixel))
        return (BtRectGrip){.is_new = true};
    return (BtRectGrip){side_near(rect.min.x, rect.max.x, pixel.x),
                        side_near(rect.min.y, rect.max.y, pixel.y)};
}

static void confine_range(double *low, double *high, double least, double most)
{
    double length = *high - *low;
    if (*high > most) {
        *high = most;
        *low = MAX(most - length, least);
    } else if (*low < least) {
        *low = least;
        *high = MIN(least + length, most);
    }
}

BtRect bt_rect_confine(BtRect rect, BtRect limits)
{
    confine_range(&rect.min.x, &rect.max.x, limits.min.x, limits.max.x);
    confine_range(&rect.min.y, &rect.max.y, limits.min.y, limits.max.y);
    return rect;
}

static void drag_side(double *low, double *high, int side, double by, double least, double most)
{
    if (side < 0)
        *low = MIN(MAX(*low + by, least), *high - LEAST_SIZE);
    else if (side > 0)
        *high = MAX(MIN(*high + by, most), *low + LEAST_SIZE);
}

BtRect bt_rect_drag(BtRect rect, BtRectGrip grip, BtVec2 from, BtVec2 to, BtRect limits)
{
    BtVec2 by = bt_vec2_sub(to, from);
    if (grip.is_new) {
        BtVec2 start = bt_rect_confine((BtRect){from, from}, limits).min;
        by = bt_vec2_sub(to, start);
        rect = (BtRect){start, start};
        grip = (BtRectGrip){by.x < 0 ? -1 : 1, by.y < 0 ? -1 : 1};
    }
    if (grip.x == 0 && grip.y == 0)
        rect = (BtRect){bt_vec2_add(rect.min, by), bt_vec2_add(rect.max, by)};
    drag_side(&rect.min.x, &rect.max.x, grip.x, by.x, limits.min.x, limits.max.x);
    drag_side(&rect.min.y, &rect.max.y, grip.y, by.y, limits.min.y, limits.max.y);
    return bt_rect_confine(rect, limits);
}

#include "raster/clip.h"

/* Of the rectangle's size: midpoint subdivision stops at this length. */
#define SHORTEST_HALF 1e-13

static void note(GArray *log, BtClipStep step)
{
    if (log)
        g_array_append_val(log, step);
}

/* It lies exactly on the side's line, and is the same whichever way the line runs. */
static BtVec2 crossing(BtRect rect, BtClipSide side, BtVec2 a, BtVec2 b)
{
    BtVec2 corner = side == BT_CLIP_LEFT || side == BT_CLIP_BOTTOM ? rect.min : rect.max;
    bool upright = side <= BT_CLIP_RIGHT;
    if (upright ? a.x > b.x : a.y > b.y)
        return crossing(rect, side, b, a);
    return upright ? bt_vec2(corner.x, a.y + (b.y - a.y) * ((corner.x - a.x) / (b.x - a.x)))
                   : bt_vec2(a.x + (b.x - a.x) * ((corner.y - a.y) / (b.y - a.y)), corner.y);
}

bool bt_clip_cohen_sutherland(BtRect rect, BtVec2 *from, BtVec2 *to, GArray *log)
{
    BtVec2 ends[] = {*from, *to};
    /* At a corner, rounding could send an end from one side to the other for ever. */
    unsigned done[] = {0, 0};
    for (;;) {
        const unsigned codes[] = {bt_region_code(rect, ends[0]) & ~done[0],
                                  bt_region_code(rect, ends[1]) & ~done[1]};
        if (codes[0] & codes[1])
            return false;
        if (!(codes[0] | codes[1]))
            break;
        int end = codes[0] == 0;
        BtClipSide side = g_bit_nth_lsf(codes[end], -1);
        if (!((bt_region_code(rect, *from) ^ bt_region_code(rect, *to)) >> side & 1))
            return false;
        ends[end] = crossing(rect, side, *from, *to);
        done[end] |= 1U << side;
        note(log, (BtClipStep){ends[0], ends[1], side, ends[end]});
    }
    *from = ends[0];
    *to = ends[1];
    return true;
}

/* Moves one end up to where the line has come inside all the sides that this end is outside of. */
static bool halve_toward(BtRect rect, BtVec2 ends[2], int end, GArray *log)
{
    unsigned outside = bt_region_code(rect, ends[end]);
    if (outside & bt_region_code(rect, ends[!end]))
        return false;
    if (!outside)
        return true;

    double shortest = SHORTEST_HALF * bt_vec2_distance(rect.min, rect.max);
    BtVec2 beyond = ends[!end];
    for (double length = bt_vec2_distance(ends[end], beyond); length > shortest && isfinite(length);
         length /= 2) {
        BtVec2 middle = bt_vec2_lerp(ends[end], beyond, 0.5);
        *(bt_region_code(rect, middle) & outside ? &ends[end] : &beyond) = middle;
        note(log, (BtClipStep){ends[0], ends[1], .point = middle});
    }
    ends[end] = beyond;
    return true;
}

bool bt_clip_midpoint(BtRect rect, BtVec2 *from, BtVec2 *to, GArray *log)
{
    BtVec2 ends[] = {*from, *to};
    if (!halve_toward(rect, ends, 0, log) || !halve_toward(rect, ends, 1, log))
        return false;
    *from = ends[0];
    *to = ends[1];
    return true;
}

bool bt_clip_liang_barsky(BtRect rect, BtVec2 *from, BtVec2 *to, GArray *log)
{
    BtVec2 start = *from, end = *to, step = bt_vec2_sub(end, start);
    const double p[] = {-step.x, step.x, -step.y, step.y};
    const double q[] = {start.x - rect.min.x, rect.max.x - start.x, start.y - rect.min.y,
                        rect.max.y - start.y};
    double enter = 0, leave = 1;
    for (BtClipSide side = 0; side < BT_N_CLIP_SIDES; side++) {
        double t = p[side] != 0 ? q[side] / p[side] : 0;
        if (p[side] < 0)
            enter = MAX(enter, t);
        else if (p[side] > 0)
            leave = MIN(leave, t);
        if (log)
            note(log, (BtClipStep){bt_vec2_lerp(start, end, enter), bt_vec2_lerp(start, end, leave), side,
                                   bt_vec2_lerp(start, end, t), p[side], q[side], enter, leave});
        if (enter > leave || (p[side] == 0 && q[side] < 0))
            return false;
    }

    if (enter > 0)
        *from = bt_vec2_lerp(start, end, enter);
    if (leave < 1)
        *to = bt_vec2_lerp(start, end, leave);
    return true;
}

void bt_clip_polygon_side(BtRect rect, BtClipSide side, const GArray *polygon, GArray *clipped)
{
    g_array_set_size(clipped, 0);
    for (guint i = 0; i < polygon->len; i++) {
        BtVec2 from = g_array_index(polygon, BtVec2, i),
               to = g_array_index(polygon, BtVec2, (i + 1) % polygon->len);
        bool starts_inside = !(bt_region_code(rect, from) >> side & 1),
             ends_inside = !(bt_region_code(rect, to) >> side & 1);
        if (starts_inside != ends_inside) {
            BtVec2 crossed = crossing(rect, side, from, to);
            g_array_append_val(clipped, crossed);
        }
        if (ends_inside)
            g_array_append_val(clipped, to);
    }
}

void bt_clip_polygon(BtRect rect, GArray *polygon)
{
    g_autoptr(GArray) other = g_array_sized_new(FALSE, FALSE, sizeof(BtVec2), polygon->len);
    for (BtClipSide side = 0; side < BT_N_CLIP_SIDES; side += 2) {
        bt_clip_polygon_side(rect, side, polygon, other);
        bt_clip_polygon_side(rect, side + 1, other, polygon);
    }
}

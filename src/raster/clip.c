#include "raster/clip.h"

bool bt_clip_liang_barsky(BtRect rect, BtVec2 *from, BtVec2 *to)
{
    BtVec2 start = *from, end = *to, step = bt_vec2_sub(end, start);
    /* The point at t is inside side i where rate[i]·t ≤ room[i]. */
    const double rate[4] = {-step.x, step.x, -step.y, step.y};
    const double room[4] = {start.x - rect.min.x, rect.max.x - start.x, start.y - rect.min.y,
                            rect.max.y - start.y};
    double enter = 0, leave = 1;
    for (int i = 0; i < 4; i++) {
        if (rate[i] < 0)
            enter = MAX(enter, room[i] / rate[i]);
        else if (rate[i] > 0)
            leave = MIN(leave, room[i] / rate[i]);
        else if (room[i] < 0)
            return false;
    }
    if (enter > leave)
        return false;
    if (enter > 0)
        *from = bt_vec2_lerp(start, end, enter);
    if (leave < 1)
        *to = bt_vec2_lerp(start, end, leave);
    return true;
}

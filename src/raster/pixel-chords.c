#include "raster/pixel-chords.h"

#include <stdlib.h>

#define LONGEST_CHORD 24

static bool are_diagonal(BtPixel a, BtPixel b)
{
    return abs(a.x - b.x) == 1 && abs(a.y - b.y) == 1;
}

static guint thin(BtPixel *pixels, guint count)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        if (kept > 0 && bt_pixel_equal(pixels[kept - 1], pixels[i]))
            continue;
        bool is_elbow = kept > 1 && are_diagonal(pixels[kept - 2], pixels[i]) &&
                        abs(pixels[kept - 1].x - pixels[i].x) + abs(pixels[kept - 1].y - pixels[i].y) == 1;
        kept -= is_elbow;
        pixels[kept++] = pixels[i];
    }
    return kept;
}

static bool is_line(const BtPixel *pixels, int steps)
{
    BtLineWalk walk = bt_line_walk(BT_LINE_BRESENHAM, pixels[0], pixels[steps]);
    if (walk.run != steps)
        return false;
    while (bt_line_walk_on(&walk))
        if (!bt_pixel_equal(walk.pixel, *++pixels))
            return false;
    return true;
}

void bt_pixels_keep_chord_ends(GArray *pixels)
{
    BtPixel *all = (BtPixel *)pixels->data;
    int count = (int)thin(all, pixels->len), kept = MIN(count, 1);
    for (int at = 0; at < count - 1;) {
        int steps = MIN(LONGEST_CHORD, count - 1 - at);
        while (steps > 1 && !is_line(all + at, steps))
            steps--;
        at += steps;
        all[kept++] = all[at];
    }
    g_array_set_size(pixels, kept);
}

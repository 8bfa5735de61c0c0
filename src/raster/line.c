#include "raster/line.h"

#include <stdlib.h>

#define FRACTION_BITS 40
#define ONE (G_GINT64_CONSTANT(1) << FRACTION_BITS)

static BtPixel moved(BtPixel pixel, BtPixel by)
{
    return (BtPixel){pixel.x + by.x, pixel.y + by.y};
}

static bool rises(const BtLineWalk *walk)
{
    return walk->aside.x + walk->aside.y > 0;
}

BtLineWalk bt_line_walk(BtLineMethod method, BtPixel from, BtPixel to)
{
    int width = abs(to.x - from.x), height = abs(to.y - from.y);
    BtPixel across = {to.x < from.x ? -1 : 1, 0}, down = {0, to.y < from.y ? -1 : 1};
    bool steep = height > width;
    BtLineWalk walk = {
        .method = method,
        .pixel = from,
        .first = from,
        .remaining = MAX(width, height),
        .run = MAX(width, height),
        .rise = MIN(width, height),
        .ahead = steep ? down : across,
        .aside = steep ? across : down,
    };
    g_assert(walk.run <= BT_LONGEST_LINE);
    /* Rounded toward the larger coordinate, the slope's error can decide nothing but a tie. */
    walk.slope = (walk.rise * ONE + (rises(&walk) ? walk.run - 1 : 0)) / MAX(walk.run, 1);
    walk.d = walk.run / 2.0 - walk.rise;
    walk.e = 2 * walk.rise - walk.run;
    return walk;
}

static bool step_dda(BtLineWalk *walk)
{
    gint64 half = ONE / 2 - !rises(walk), before = (walk->position + half) / ONE;
    walk->position += walk->slope;
    return (walk->position + half) / ONE > before;
}

static bool step_midpoint(BtLineWalk *walk)
{
    bool turns = walk->d < 0 || (walk->d == 0 && rises(walk));
    walk->d += turns ? walk->run - walk->rise : -walk->rise;
    return turns;
}

static bool step_bresenham(BtLineWalk *walk)
{
    bool turns = walk->e > 0 || (walk->e == 0 && rises(walk));
    walk->e += 2 * (turns ? walk->rise - walk->run : walk->rise);
    return turns;
}

bool bt_line_walk_on(BtLineWalk *walk)
{
    static bool (*const steps[])(BtLineWalk *) = {
        [BT_LINE_DDA] = step_dda, [BT_LINE_MIDPOINT] = step_midpoint, [BT_LINE_BRESENHAM] = step_bresenham};
    if (walk->remaining == 0)
        return false;
    walk->remaining--;
    walk->pixel = moved(walk->pixel, walk->ahead);
    if (steps[walk->method](walk))
        walk->pixel = moved(walk->pixel, walk->aside);
    return true;
}

double bt_line_walk_decision(const BtLineWalk *walk)
{
    if (walk->method != BT_LINE_DDA)
        return walk->method == BT_LINE_MIDPOINT ? walk->d : walk->e;
    double aside = (double)(walk->position + walk->slope) / ONE;
    return (walk->aside.x ? walk->first.x : walk->first.y) + (rises(walk) ? aside : -aside);
}

void bt_line_passages(BtVec2 from, BtVec2 to, GArray *passages)
{
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    BtVec2 a = steep ? bt_vec2(from.y, from.x) : from, b = steep ? bt_vec2(to.y, to.x) : to;
    if (a.x == b.x)
        return;
    int low = (int)ceil(MIN(a.x, b.x) - 0.5), high = (int)floor(MAX(a.x, b.x) - 0.5);
    for (int i = 0; i <= high - low; i++) {
        int along = a.x < b.x ? low + i : high - i;
        double across = a.y + (b.y - a.y) * (along + 0.5 - a.x) / (b.x - a.x) - 0.5;
        int first = (int)floor(across);
        BtLinePassage passage = steep ? (BtLinePassage){{{first, along}, {first + 1, along}}, across - first}
                                      : (BtLinePassage){{{along, first}, {along, first + 1}}, across - first};
        g_array_append_val(passages, passage);
    }
}

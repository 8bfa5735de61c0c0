#include "raster/depth-buffer.h"

/* Doubles of this size lie 1/256 apart. */
#define SUBPIXEL_ROUNDER 0x1.8p44

BtDepthBuffer bt_depth_buffer(BtRegion region)
{
    gsize count = (gsize)region.width * region.height;
    return (BtDepthBuffer){region, {0.5, 0.5}, g_new(double, count), g_new(int, count)};
}

void bt_depth_buffer_clear(BtDepthBuffer *buffer)
{
    g_clear_pointer(&buffer->remoteness, g_free);
    g_clear_pointer(&buffer->owners, g_free);
}

void bt_depth_buffer_reset(BtDepthBuffer *buffer, double farthest)
{
    for (int i = 0; i < buffer->region.width * buffer->region.height; i++) {
        buffer->remoteness[i] = farthest;
        buffer->owners[i] = -1;
    }
}

/* The first of `count` rows or columns from `start` whose sample is at `at` or beyond. */
static int first_from(double at, double sample, int start, int count)
{
    double place = at - sample;
    int whole = (int)CLAMP(place, start, start + count);
    return whole + (whole < place && whole < start + count);
}

/* Both triangles of an edge get the same from this, since both give its upper end first. */
static BtVec3 at_height(BtVec3 top, BtVec3 bottom, double y)
{
    return bt_vec3_lerp(top, bottom, (y - top.y) / (bottom.y - top.y));
}

static void draw_row(BtDepthBuffer *buffer, int y, BtVec3 left, BtVec3 right, int owner, bool tests)
{
    BtRegion region = buffer->region;
    int from = first_from(left.x, buffer->sample.x, region.x, region.width),
        to = first_from(right.x, buffer->sample.x, region.x, region.width);
    if (from >= to)
        return;
    double slope = (right.z - left.z) / (right.x - left.x);
    for (int x = from, i = (y - region.y) * region.width + from - region.x; x < to; x++, i++) {
        double remoteness = left.z + (x + buffer->sample.x - left.x) * slope;
        if ((!tests || remoteness < buffer->remoteness[i]) &&
            (!buffer->peeled || remoteness > buffer->peeled[i])) {
            buffer->remoteness[i] = remoteness;
            buffer->owners[i] = owner;
        }
    }
}

static BtVec3 snapped(BtVec3 corner)
{
    return bt_vec3((corner.x + SUBPIXEL_ROUNDER) - SUBPIXEL_ROUNDER,
                   (corner.y + SUBPIXEL_ROUNDER) - SUBPIXEL_ROUNDER, corner.z);
}

static void order(const BtVec3 **upper, const BtVec3 **lower)
{
    const BtVec3 *first = *upper;
    if (first->y > (*lower)->y) {
        *upper = *lower;
        *lower = first;
    }
}

void bt_depth_buffer_draw(BtDepthBuffer *buffer, const BtVec3 corners[3], int owner, bool tests)
{
    const BtVec3 places[] = {snapped(corners[0]), snapped(corners[1]), snapped(corners[2])};
    const BtVec3 *top = &places[0], *middle = &places[1], *bottom = &places[2];
    order(&top, &middle);
    order(&middle, &bottom);
    order(&top, &middle);

    BtRegion region = buffer->region;
    int turn = first_from(middle->y, buffer->sample.y, region.y, region.height),
        end = first_from(bottom->y, buffer->sample.y, region.y, region.height);
    for (int y = first_from(top->y, buffer->sample.y, region.y, region.height); y < end; y++) {
        double height = y + buffer->sample.y;
        BtVec3 a = at_height(*top, *bottom, height),
               b = y < turn ? at_height(*top, *middle, height) : at_height(*middle, *bottom, height);
        draw_row(buffer, y, a.x < b.x ? a : b, a.x < b.x ? b : a, owner, tests);
    }
}

BtVec3 bt_triangle_shares(const BtVec3 corners[3], BtVec2 at)
{
    BtVec3 place = {at.x, at.y, 0};
    BtVec3 areas = {bt_triangle_turn((const BtVec3[]){place, corners[1], corners[2]}),
                    bt_triangle_turn((const BtVec3[]){place, corners[2], corners[0]}),
                    bt_triangle_turn((const BtVec3[]){place, corners[0], corners[1]})};
    double whole = areas.x + areas.y + areas.z;
    return whole != 0 ? bt_vec3_scale(areas, 1 / whole) : bt_vec3(1, 0, 0);
}

BtVec3 bt_triangle_shares_in_perspective(const BtVec3 corners[3], BtVec3 shares)
{
    BtVec3 weighted = bt_vec3_mul(shares, bt_vec3(corners[0].z, corners[1].z, corners[2].z));
    return bt_vec3_scale(weighted, 1 / (weighted.x + weighted.y + weighted.z));
}

#include "view/space-order.h"

#include "geom/box.h"

#define BITS_PER_AXIS 16
#define DIGIT_BITS 8

/* Puts two zeros between each two bits. */
static guint64 spread_bits(guint64 bits)
{
    bits = (bits | bits << 16) & 0x0000ff0000ffU;
    bits = (bits | bits << 8) & 0x00f00f00f00fU;
    bits = (bits | bits << 4) & 0x0c30c30c30c3U;
    return (bits | bits << 2) & 0x249249249249U;
}

typedef struct {
    guint64 code;
    int index;
} Key;

/* One stable pass of a radix sort. */
static void sort_by_digit(const Key *keys, int count, int shift, Key *sorted)
{
    const guint64 mask = (1U << DIGIT_BITS) - 1;
    int starts[(1 << DIGIT_BITS) + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(keys[i].code >> shift & mask) + 1]++;
    for (guint digit = 1; digit <= mask; digit++)
        starts[digit] += starts[digit - 1];
    for (int i = 0; i < count; i++)
        sorted[starts[keys[i].code >> shift & mask]++] = keys[i];
}

int *bt_space_order(const BtVec3 *points, int count)
{
    BtBox box = bt_box_of_points(points, count);
    double size = bt_box_size(box), scale = size > 0 ? ((1 << BITS_PER_AXIS) - 1) / size : 0;
    g_autofree Key *keys = g_new0(Key, count), *spare = g_new0(Key, count);
    for (int i = 0; i < count; i++) {
        BtVec3 cell = bt_vec3_scale(bt_vec3_sub(points[i], box.min), scale);
        keys[i] = (Key){spread_bits((guint)cell.x) | spread_bits((guint)cell.y) << 1 |
                            spread_bits((guint)cell.z) << 2,
                        i};
    }
    for (int shift = 0; shift < 3 * BITS_PER_AXIS; shift += 2 * DIGIT_BITS) {
        sort_by_digit(keys, count, shift, spare);
        sort_by_digit(spare, count, shift + DIGIT_BITS, keys);
    }
    int *order = g_new(int, count);
    for (int i = 0; i < count; i++)
        order[i] = keys[i].index;
    return order;
}

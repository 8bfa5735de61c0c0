#include "view/box-pyramid.h"

#define MOST_LEVELS 32
#define BITS_PER_AXIS 16
#define DIGIT_BITS 8

/* Each box holds two by two of the level below. */
typedef struct {
    BtBox *boxes;
    int rows, columns;
} Level;

struct BtBoxPyramid {
    Level levels[MOST_LEVELS];
    int top;
};

static void fit(BtBoxPyramid *tree, int height, int row, int column)
{
    const Level *level = &tree->levels[height], *below = level - 1;
    BtBox box = bt_box_empty();
    for (int i = 2 * row; i < MIN(2 * row + 2, below->rows); i++)
        for (int j = 2 * column; j < MIN(2 * column + 2, below->columns); j++)
            box = bt_box_union(box, below->boxes[i * below->columns + j]);
    level->boxes[row * level->columns + column] = box;
}

BtBoxPyramid *bt_box_pyramid_new(BtBox *leaves, int rows, int columns)
{
    BtBoxPyramid *tree = g_new0(BtBoxPyramid, 1);
    tree->levels[0] = (Level){leaves, rows, columns};
    while (rows > 1 || columns > 1) {
        rows = (rows + 1) / 2;
        columns = (columns + 1) / 2;
        tree->levels[++tree->top] = (Level){g_new(BtBox, (gsize)rows * columns), rows, columns};
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                fit(tree, tree->top, row, column);
    }
    return tree;
}

void bt_box_pyramid_free(BtBoxPyramid *tree)
{
    for (int height = 0; height <= tree->top; height++)
        g_free(tree->levels[height].boxes);
    g_free(tree);
}

void bt_box_pyramid_set(BtBoxPyramid *tree, int leaf, BtBox box)
{
    const Level *leaves = &tree->levels[0];
    leaves->boxes[leaf] = box;
    for (int height = 1; height <= tree->top; height++)
        fit(tree, height, leaf / leaves->columns >> height, leaf % leaves->columns >> height);
}

static void find_below(const Level *level, int height, int row, int column, const BtWedge *wedge,
                       GArray *found)
{
    int index = row * level->columns + column;
    if (!bt_wedge_meets(wedge, level->boxes[index]))
        return;
    if (height == 0) {
        g_array_append_val(found, index);
        return;
    }
    const Level *below = level - 1;
    for (int i = 2 * row; i < MIN(2 * row + 2, below->rows); i++)
        for (int j = 2 * column; j < MIN(2 * column + 2, below->columns); j++)
            find_below(below, height - 1, i, j, wedge, found);
}

GArray *bt_box_pyramid_find(const BtBoxPyramid *tree, const BtWedge *wedge)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(int));
    find_below(&tree->levels[tree->top], tree->top, 0, 0, wedge, found);
    return found;
}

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

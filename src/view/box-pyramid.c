#include "view/box-pyramid.h"

#define MOST_LEVELS 32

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

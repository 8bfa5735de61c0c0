#include "geom/point-tree.h"

#include "geom/box.h"

#define LEAF_SIZE 8

/* Each node is a run of the points, and its children are the run's two halves. */
struct BtPointTree {
    int count;
    BtVec3 *points;
    BtBox *boxes; /* node n has children 2n + 1 and 2n + 2 */
};

static int compare_along(gconstpointer a, gconstpointer b, gpointer axis)
{
    double first = bt_vec3_get(*(const BtVec3 *)a, *(int *)axis);
    double second = bt_vec3_get(*(const BtVec3 *)b, *(int *)axis);
    return (first > second) - (first < second);
}

static void build(BtPointTree *tree, int node, BtVec3 *points, int count)
{
    BtBox box = tree->boxes[node] = bt_box_of_points(points, count);
    if (count <= LEAF_SIZE)
        return;
    BtVec3 size = bt_vec3_sub(box.max, box.min);
    int axis = size.x >= size.y ? 0 : 1;
    if (size.z > bt_vec3_get(size, axis))
        axis = 2;
    g_qsort_with_data(points, count, sizeof *points, compare_along, &axis);
    build(tree, 2 * node + 1, points, count / 2);
    build(tree, 2 * node + 2, points + count / 2, count - count / 2);
}

BtPointTree *bt_point_tree_new(const BtVec3 *points, int count)
{
    BtPointTree *tree = g_new(BtPointTree, 1);
    int n_nodes = 4 * (count / LEAF_SIZE + 1);
    *tree = (BtPointTree){count, g_memdup2(points, count * sizeof *points), g_new(BtBox, n_nodes)};
    build(tree, 0, tree->points, count);
    return tree;
}

void bt_point_tree_free(BtPointTree *tree)
{
    g_free(tree->points);
    g_free(tree->boxes);
    g_free(tree);
}

static double search(const BtPointTree *tree, int node, const BtVec3 *points, int count, BtVec3 to,
                     double best)
{
    if (count <= LEAF_SIZE) {
        for (int i = 0; i < count; i++)
            best = fmin(best, bt_vec3_distance(points[i], to));
        return best;
    }
    const int starts[] = {0, count / 2, count}, child = 2 * node + 1;
    const double gaps[] = {bt_box_distance(tree->boxes[child], to),
                           bt_box_distance(tree->boxes[child + 1], to)};
    for (int turn = 0, half = gaps[1] < gaps[0]; turn < 2; turn++, half = !half)
        if (gaps[half] < best)
            best =
                search(tree, child + half, points + starts[half], starts[half + 1] - starts[half], to, best);
    return best;
}

double bt_point_tree_distance(const BtPointTree *tree, BtVec3 to, double reach)
{
    return search(tree, 0, tree->points, tree->count, to, reach);
}

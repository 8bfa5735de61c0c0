#include "geom/point-tree.h"

#include "geom/box.h"

#define LEAF_SIZE 8
#define REMOVED G_MAXINT

typedef struct {
    BtVec3 point;
    int index;
} Entry;

typedef struct {
    BtBox box;
    int least_index; /* spares looking at each of many points in one place */
} Node;

/* Each node is a run of the entries, and its children are the run's two halves. */
struct BtPointTree {
    int count;
    Entry *entries;
    int *positions; /* among the entries, by index */
    Node *nodes;    /* node n has children 2n + 1 and 2n + 2 */
};

static int compare_along(const Entry *a, const Entry *b, const int *axis)
{
    double first = bt_vec3_get(a->point, *axis), second = bt_vec3_get(b->point, *axis);
    return (first > second) - (first < second);
}

static Node node_around(const Entry *entries, int count)
{
    Node node = {bt_box_empty(), REMOVED};
    for (int i = 0; i < count; i++)
        if (entries[i].index != REMOVED)
            node = (Node){bt_box_add(node.box, entries[i].point), MIN(node.least_index, entries[i].index)};
    return node;
}

static void build(BtPointTree *tree, int node, Entry *entries, int count)
{
    tree->nodes[node] = node_around(entries, count);
    if (count <= LEAF_SIZE)
        return;
    BtVec3 size = bt_vec3_sub(tree->nodes[node].box.max, tree->nodes[node].box.min);
    int axis = size.x >= size.y ? 0 : 1;
    if (size.z > bt_vec3_get(size, axis))
        axis = 2;
    g_qsort_with_data(entries, count, sizeof *entries, (GCompareDataFunc)compare_along, &axis);
    build(tree, 2 * node + 1, entries, count / 2);
    build(tree, 2 * node + 2, entries + count / 2, count - count / 2);
}

BtPointTree *bt_point_tree_new(const BtVec3 *points, int count)
{
    BtPointTree *tree = g_new(BtPointTree, 1);
    int n_nodes = 4 * (count / LEAF_SIZE + 1);
    *tree = (BtPointTree){count, g_new(Entry, count), g_new(int, count), g_new(Node, n_nodes)};
    for (int i = 0; i < count; i++)
        tree->entries[i] = (Entry){points[i], i};
    build(tree, 0, tree->entries, count);
    for (int i = 0; i < count; i++)
        tree->positions[tree->entries[i].index] = i;
    return tree;
}

void bt_point_tree_free(BtPointTree *tree)
{
    g_free(tree->entries);
    g_free(tree->positions);
    g_free(tree->nodes);
    g_free(tree);
}

static bool is_nearer(BtNearestPoint a, BtNearestPoint b)
{
    return a.distance < b.distance || (a.distance == b.distance && a.index < b.index);
}

/* Nothing in the node is nearer than this. */
static BtNearestPoint bound_of(const Node *node, BtVec3 to)
{
    return (BtNearestPoint){node->least_index, bt_box_distance(node->box, to)};
}

static BtNearestPoint search(const BtPointTree *tree, int node, const Entry *entries, int count, BtVec3 to,
                             BtNearestPoint best)
{
    if (count <= LEAF_SIZE) {
        for (int i = 0; i < count; i++) {
            BtNearestPoint each = {entries[i].index, bt_vec3_distance(entries[i].point, to)};
            if (is_nearer(each, best) && each.index != REMOVED)
                best = each;
        }
        return best;
    }
    const int starts[] = {0, count / 2, count}, child = 2 * node + 1;
    const BtNearestPoint bounds[] = {bound_of(&tree->nodes[child], to),
                                     bound_of(&tree->nodes[child + 1], to)};
    for (int turn = 0, half = is_nearer(bounds[1], bounds[0]); turn < 2; turn++, half = !half)
        if (is_nearer(bounds[half], best))
            best =
                search(tree, child + half, entries + starts[half], starts[half + 1] - starts[half], to, best);
    return best;
}

BtNearestPoint bt_point_tree_nearest(const BtPointTree *tree, BtVec3 to, double reach)
{
    return search(tree, 0, tree->entries, tree->count, to, (BtNearestPoint){-1, reach});
}

/* Shrinks the nodes that hold the entry at `position`. */
static void refit(BtPointTree *tree, int node, int first, int count, int position)
{
    if (count <= LEAF_SIZE) {
        tree->nodes[node] = node_around(tree->entries + first, count);
        return;
    }
    if (position < first + count / 2)
        refit(tree, 2 * node + 1, first, count / 2, position);
    else
        refit(tree, 2 * node + 2, first + count / 2, count - count / 2, position);
    const Node *halves = &tree->nodes[2 * node + 1];
    tree->nodes[node] =
        (Node){bt_box_union(halves[0].box, halves[1].box), MIN(halves[0].least_index, halves[1].least_index)};
}

void bt_point_tree_remove(BtPointTree *tree, int index)
{
    tree->entries[tree->positions[index]].index = REMOVED;
    refit(tree, 0, 0, tree->count, tree->positions[index]);
}

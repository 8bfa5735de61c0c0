#include "geom/box-tree.h"

#include "geom/net.h"

/* Nodes are stored in the order of a walk from the root, so a node's first child follows it. */
typedef struct {
    BtBox box;
    int index; /* of a leaf's box, or −1 */
    int next;  /* the first node that is not below it */
} Node;

struct BtBoxTree {
    int n_nodes;
    Node nodes[];
};

typedef struct {
    double center[3];
    int index;
} Entry;

/* Moves to the front the entries in the lower half of the longest axis, and counts them. */
static int partition(Entry *entries, int count)
{
    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++)
        box = bt_box_add(box, bt_vec3(entries[i].center[0], entries[i].center[1], entries[i].center[2]));
    BtVec3 extent = bt_vec3_sub(box.max, box.min);
    int axis = bt_index_of_largest((double[]){extent.x, extent.y, extent.z}, 3), lower = 0;
    double middle = bt_vec3_get(bt_box_center(box), axis);
    for (int i = 0; i < count; i++) {
        Entry entry = entries[i];
        if (entry.center[axis] < middle) {
            entries[i] = entries[lower];
            entries[lower++] = entry;
        }
    }
    return lower > 0 && lower < count ? lower : count / 2;
}

static BtBox build(BtBoxTree *tree, const BtBox *boxes, Entry *entries, int count)
{
    Node *node = &tree->nodes[tree->n_nodes++];
    if (count == 1) {
        *node = (Node){boxes[entries->index], entries->index, tree->n_nodes};
        return node->box;
    }
    int lower = partition(entries, count);
    BtBox first = build(tree, boxes, entries, lower);
    BtBox second = build(tree, boxes, entries + lower, count - lower);
    *node = (Node){bt_box_union(first, second), -1, tree->n_nodes};
    return node->box;
}

BtBoxTree *bt_box_tree_new(const BtBox *boxes, int count)
{
    BtBoxTree *tree = g_malloc(sizeof *tree + 2 * sizeof(Node) * count);
    tree->n_nodes = 0;
    g_autofree Entry *entries = g_new0(Entry, count);
    for (int i = 0; i < count; i++) {
        BtVec3 center = bt_box_center(boxes[i]);
        entries[i] = (Entry){{center.x, center.y, center.z}, i};
    }
    if (count > 0)
        build(tree, boxes, entries, count);
    return tree;
}

void bt_box_tree_free(BtBoxTree *tree)
{
    g_free(tree);
}

void bt_box_tree_find(const BtBoxTree *tree, BtVec3 point, double reach, GArray *found)
{
    BtVec3 margin = {reach, reach, reach}, low = bt_vec3_sub(point, margin),
           high = bt_vec3_add(point, margin);
    g_array_set_size(found, 0);
    for (int i = 0; i < tree->n_nodes;) {
        const Node *node = &tree->nodes[i];
        bool near = node->box.min.x <= high.x && node->box.max.x >= low.x && node->box.min.y <= high.y &&
                    node->box.max.y >= low.y && node->box.min.z <= high.z && node->box.max.z >= low.z;
        if (near && node->index >= 0)
            g_array_append_val(found, node->index);
        i = near ? i + 1 : node->next;
    }
}

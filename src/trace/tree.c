#include "trace/tree.h"

#include <float.h>

#define N_BINS 12
/* Below this depth items are halved by count, which reaches any of them within BT_TREE_MAX_DEPTH. */
#define AREA_SPLIT_DEPTH 16

typedef struct {
    BtBranch *items;
    int count;
    BtBox box;
} Range;

typedef struct {
    BtBox box;
    int count;
} Bin;

static Range range_new(BtBranch *items, int count)
{
    Range range = {items, count, bt_box_empty()};
    for (int i = 0; i < count; i++)
        range.box = bt_box_union(range.box, items[i].box);
    return range;
}

/* Rays meet a box in proportion to its area. */
static double half_area(BtBox box)
{
    BtVec3 side = bt_vec3_sub(box.max, box.min);
    return side.x * side.y + side.y * side.z + side.z * side.x;
}

static Bin bin_merge(Bin a, Bin b)
{
    return (Bin){bt_box_union(a.box, b.box), a.count + b.count};
}

/* Equal slices of the longest side of the box of the items' centres. */
typedef struct {
    int axis;
    double start, length;
} Slicing;

static Slicing slicing_new(const Range *range)
{
    BtBox centers = bt_box_empty();
    for (int i = 0; i < range->count; i++)
        centers = bt_box_add(centers, bt_box_center(range->items[i].box));
    BtVec3 side = bt_vec3_sub(centers.max, centers.min);
    int axis = side.y > side.x;
    if (side.z > bt_vec3_get(side, axis))
        axis = 2;
    return (Slicing){axis, bt_vec3_get(centers.min, axis), bt_vec3_get(side, axis)};
}

static int slicing_bin(const Slicing *slicing, const BtBranch *item)
{
    double place = (bt_vec3_get(bt_box_center(item->box), slicing->axis) - slicing->start) / slicing->length;
    return place > 0 ? (int)(MIN(place, 1) * (N_BINS - 0.01)) : 0;
}

/* Moves to the front the items that go in the first part, by the surface area heuristic, and counts them. */
static int partition_by_area(const Range *range)
{
    Slicing slicing = slicing_new(range);
    Bin bins[N_BINS], after[N_BINS], before = {bt_box_empty(), 0};
    for (int bin = 0; bin < N_BINS; bin++)
        bins[bin] = before;
    for (int i = 0; i < range->count; i++) {
        Bin *bin = &bins[slicing_bin(&slicing, &range->items[i])];
        *bin = bin_merge(*bin, (Bin){range->items[i].box, 1});
    }
    after[N_BINS - 1] = bins[N_BINS - 1];
    for (int bin = N_BINS - 2; bin > 0; bin--)
        after[bin] = bin_merge(after[bin + 1], bins[bin]);

    int cut = 0;
    double least = INFINITY;
    for (int bin = 1; bin < N_BINS && after[bin].count > 0; bin++) {
        before = bin_merge(before, bins[bin - 1]);
        double cost = half_area(before.box) * before.count + half_area(after[bin].box) * after[bin].count;
        if (cost < least) {
            least = cost;
            cut = bin;
        }
    }

    int n_before = 0;
    for (int i = 0; i < range->count; i++) {
        BtBranch item = range->items[i];
        if (slicing_bin(&slicing, &item) < cut) {
            range->items[i] = range->items[n_before];
            range->items[n_before++] = item;
        }
    }
    return n_before;
}

/* Splits parts[0], and then always the largest part, until there is one for each lane. */
static int divide(Range parts[BT_LANES], bool by_area)
{
    int n_parts = 1;
    for (; n_parts < BT_LANES; n_parts++) {
        Range *largest = NULL;
        for (Range *part = parts; part < parts + n_parts; part++)
            if (part->count > 1 && (!largest || (by_area ? half_area(part->box) > half_area(largest->box)
                                                         : part->count > largest->count)))
                largest = part;
        if (!largest)
            break;
        int n_before = by_area && largest->count > 2 ? partition_by_area(largest) : 0;
        if (n_before == 0)
            n_before = largest->count / 2;
        parts[n_parts] = range_new(largest->items + n_before, largest->count - n_before);
        *largest = range_new(largest->items, n_before);
    }
    return n_parts;
}

static BtLink build(const Range *range, int depth, BtTreeNode **unused)
{
    if (range->count == 1)
        return range->items[0].link;

    Range parts[BT_LANES] = {*range};
    int n_parts = divide(parts, depth < AREA_SPLIT_DEPTH && range->count > BT_LANES);
    BtTreeNode *node = (*unused)++;
    node->origin = bt_box_center(range->box);
    node->n_children = n_parts;
    double rounding = 4 * FLT_EPSILON * bt_box_size(range->box);
    for (int lane = 0; lane < BT_LANES; lane++) {
        BtBox box = bt_box_empty();
        node->children[lane] = (BtLink){BT_LINK_NOTHING};
        if (lane < n_parts) {
            box = (BtBox){bt_vec3_sub(parts[lane].box.min, node->origin),
                          bt_vec3_sub(parts[lane].box.max, node->origin)};
            box = bt_box_padded(box, rounding);
            node->children[lane] = build(&parts[lane], depth + 1, unused);
        }
        for (int axis = 0; axis < 3; axis++) {
            node->bounds[axis][0][lane] = (float)bt_vec3_get(box.min, axis);
            node->bounds[axis][1][lane] = (float)bt_vec3_get(box.max, axis);
        }
    }
    return (BtLink){BT_LINK_NODE, .node = node};
}

BtTree bt_tree_build(BtBranch *items, int count)
{
    Range all = range_new(items, count);
    /* Only nodes whose children are all items have empty lanes, so there are at most two to three items. */
    BtTree tree = {.root.box = all.box, .nodes = g_new(BtTreeNode, 2 * (gsize)count / 3)};
    BtTreeNode *unused = tree.nodes;
    if (count > 0)
        tree.root.link = build(&all, 0, &unused);
    return tree;
}

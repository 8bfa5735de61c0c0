/* Taking a stream down the trees. */
#include "trace/stream/boxes.h"

/* What one packet does at the boxes of a node. */
typedef struct {
    BtReals enter[BT_LANES];
    unsigned lanes[BT_LANES];
} Entry;

/* A stream at a node. */
typedef struct {
    const BtStream *stream;
    Entry *entries;
    int counts[BT_LANES];
    guint n_changes; /* the searcher's, when the entries were made */
    BtLanes order;   /* the least comes first */
    unsigned waiting;
} Fork;

/* Inlined, it would spread every box over the lanes beforehand, which costs short streams more than it saves
 * long ones. */
G_NO_INLINE static void enter_boxes(Entry *entry, int counts[BT_LANES], const BtBoxes *boxes, int n_boxes,
                                    BtStream stream, float near)
{
    int sums[BT_LANES] = {0};
    for (int first = 0; first < stream.count; first += BT_WIDTH, entry++) {
        BtStreamRays rays = bt_stream_rays(&stream, first);
        BtBoxRays box_rays = bt_box_rays(&rays, near);
#pragma GCC unroll 4
        for (int box = 0; box < BT_LANES; box++) {
            entry->lanes[box] = bt_mask_bits(bt_boxes_enter(boxes, box, &box_rays, &entry->enter[box]));
            sums[box] += bt_lanes_count(entry->lanes[box]);
        }
    }
#pragma GCC unroll 4
    for (int box = 0; box < BT_LANES; box++)
        counts[box] = box < n_boxes ? sums[box] : 0;
}

BT_INLINE int count_packets(int n_rays)
{
    return (int)((unsigned)(n_rays + BT_WIDTH - 1) / BT_WIDTH);
}

BT_INLINE Fork fork_at(BtSearcher *searcher, const BtBoxes *boxes, int n_boxes, const BtStream *stream)
{
    Fork fork = {stream, (Entry *)searcher->unused, .n_changes = searcher->n_changes};
    enter_boxes(fork.entries, fork.counts, boxes, n_boxes, *stream, searcher->near);
    searcher->unused = (float *)(fork.entries + count_packets(stream->count));
#pragma GCC unroll 4
    for (int box = 0; box < BT_LANES; box++)
        fork.waiting |= (unsigned)(fork.counts[box] > 0) << box;
    /* One ray speaks for all. */
    const float *direction = stream->rows + BT_ROW_DIRECTION * stream->stride + stream->count / 2;
    fork.order = boxes->middle[0] * direction[0] + boxes->middle[1] * direction[stream->stride] +
                 boxes->middle[2] * direction[2 * stream->stride];
    return fork;
}

BT_INLINE int fork_next(Fork *fork)
{
    unsigned others = fork->waiting;
    int nearest = bt_lanes_take(&others);
    while (others) {
        int box = bt_lanes_take(&others);
        nearest = fork->order[box] < fork->order[nearest] ? box : nearest;
    }
    fork->waiting &= ~(1U << nearest);
    return nearest;
}

/* The rays that enter a box before anything found so far. */
BT_INLINE BtStream fork_follow(BtSearcher *searcher, const Fork *fork, int box)
{
    BtStream whole = *fork->stream;
    const BtStream *all = &whole;
    bool is_stale = searcher->n_changes != fork->n_changes;
    /* Packing would save too little. The others miss what is in the box just as they missed the box. */
    if (!is_stale && 8 * count_packets(fork->counts[box]) >= 7 * count_packets(all->count))
        return *all;
    if (all->count <= BT_WIDTH) {
        BtReals far = bt_reals_gather(searcher->far, bt_reals_load(all->rows + BT_ROW_ID * all->stride));
        bt_reals_store(all->rows + BT_ROW_FAR * all->stride, far);
        return fork->entries->lanes[box] & bt_mask_bits(bt_less(fork->entries->enter[box], far))
                   ? *all
                   : (BtStream){0};
    }
    BtStream some = bt_stream_begin(searcher, fork->counts[box]);
    const Entry *entry = fork->entries;
    for (int first = 0; first < all->count; first += BT_WIDTH, entry++) {
        unsigned lanes = entry->lanes[box];
        if (!lanes)
            continue;
        BtStreamRays rays = bt_stream_rays(all, first);
        if (is_stale) {
            rays.far = bt_reals_gather(searcher->far, rays.id);
            lanes &= bt_mask_bits(bt_less(entry->enter[box], rays.far));
        }
        bt_stream_add(&some, &rays, lanes);
    }
    bt_stream_end(&some);
    return some;
}

BT_INLINE void prefetch(const char *start, size_t size)
{
#pragma GCC unroll 16
    for (size_t offset = 0; offset < size; offset += 64)
        __builtin_prefetch(start + offset);
}

static void visit_node(BtSearcher *searcher, const BtTreeNode *node, const BtStream *stream)
{
#pragma GCC unroll 4
    for (int child = 0; child < BT_LANES; child++)
        prefetch((const char *)node->children[child].node, 128);
    BtBoxes boxes = bt_boxes_new(node->bounds, bt_vec3_sub(node->origin, searcher->sight.origin), 1);
    Fork fork = fork_at(searcher, &boxes, node->n_children, stream);
    for (float *unused = searcher->unused; fork.waiting; searcher->unused = unused) {
        int child = fork_next(&fork);
        BtStream some = fork_follow(searcher, &fork, child);
        if (some.count > 0)
            bt_stream_visit(searcher, &node->children[child], &some);
    }
    searcher->unused = (float *)fork.entries;
}

/* A ray that leaves a leaf more steeply than that slopes anywhere does not come back to it. */
BT_INLINE void drop_leavers(Fork *fork, const BtLeafGroup *group)
{
    BtStream stream = *fork->stream;
    BtReals first_tag = bt_reals(group->leaves[0].tag);
    Entry *entry = fork->entries;
    for (int first = 0; first < stream.count; first += BT_WIDTH, entry++) {
        BtStreamRays rays = bt_stream_rays(&stream, first);
        BtReals starts = rays.start - first_tag;
        BtMask own = bt_at_most(bt_reals(0), starts) & bt_less(starts, bt_reals(group->n_leaves)) &
                     bt_less(bt_reals(-INFINITY), rays.far);
        for (unsigned left = bt_mask_bits(own); left;) {
            int leaf = (int)starts[__builtin_ctz(left)];
            unsigned leaving = left & bt_mask_bits(bt_equal(starts, bt_reals(leaf)));
            BtReals along[3];
#pragma GCC unroll 3
            for (int k = 0; k < 3; k++)
                along[k] = bt_reals_abs(rays.direction.x * group->to_box[k][0][leaf] +
                                        rays.direction.y * group->to_box[k][1][leaf] +
                                        rays.direction.z * group->to_box[k][2][leaf]);
            BtReals slope = along[0] * group->steepest[0][leaf] + along[1] * group->steepest[1][leaf];
            unsigned gone =
                entry->lanes[leaf] & leaving &
                bt_mask_bits(bt_less(slope, along[2]) & bt_equal(entry->enter[leaf], bt_reals(0)));
            entry->lanes[leaf] &= ~gone;
            fork->counts[leaf] -= bt_lanes_count(gone);
            fork->waiting &= ~((unsigned)(fork->counts[leaf] == 0) << leaf);
            left &= ~leaving;
        }
    }
}

static void visit_leaves(BtSearcher *searcher, const BtLeafGroup *group, const BtStream *stream)
{
    prefetch((const char *)group, sizeof *group);
    BtBoxes boxes = bt_boxes_new(group->bounds, searcher->center, (float)searcher->patch->size);
    Fork fork = fork_at(searcher, &boxes, group->n_leaves, stream);
    drop_leavers(&fork, group);
    for (float *unused = searcher->unused; fork.waiting; searcher->unused = unused) {
        int lane = bt_lanes_take(&fork.waiting);
        BtStream some = fork_follow(searcher, &fork, lane);
        if (some.count > 0)
            bt_stream_meet_leaf(searcher, group, lane, &some);
    }
    searcher->unused = (float *)fork.entries;
}

static void visit_patch(BtSearcher *searcher, const BtPatchTree *patch, const BtStream *stream)
{
    searcher->patch = patch;
    bt_searcher_approach(searcher, patch->center, patch->size);
    bt_stream_visit(searcher, &patch->tree.root.link, stream);
    if (searcher->steep.count > 0)
        bt_seeds_solve(searcher, &searcher->steep);
    if (searcher->grazing.count > 0)
        bt_seeds_solve(searcher, &searcher->grazing);
}

void bt_stream_visit(BtSearcher *searcher, const BtLink *link, const BtStream *stream)
{
    if (link->kind == BT_LINK_BODY) {
        searcher->body = link->body;
        link = &link->body->root;
    }
    if (link->kind == BT_LINK_NODE)
        visit_node(searcher, link->node, stream);
    else if (link->kind == BT_LINK_LEAVES)
        visit_leaves(searcher, link->leaves, stream);
    else if (link->kind == BT_LINK_PATCH)
        visit_patch(searcher, link->patch, stream);
    else if (link->kind == BT_LINK_SPHERE)
        bt_stream_meet_sphere(searcher, stream);
    else
        bt_stream_meet_item(searcher, link, stream);
}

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

BT_INLINE Fork fork_at(BtSearcher *searcher, const BtBoxes *boxes, int n_boxes, const BtStream *stream)
{
    Fork fork = {stream, (Entry *)searcher->unused, .n_changes = searcher->n_changes};
    Entry *entry = fork.entries;
    float near = searcher->near;
    for (int first = 0; first < stream->count; first += BT_WIDTH, entry++) {
        BtStreamRays rays = bt_stream_rays(stream, first);
        BtBoxRays box_rays = bt_box_rays(&rays, near);
#pragma GCC unroll 4
        for (int box = 0; box < BT_LANES; box++) {
            if (box >= 2 && box >= n_boxes)
                break;
            entry->lanes[box] = bt_mask_bits(bt_boxes_enter(boxes, box, &box_rays, &entry->enter[box]));
            fork.counts[box] += bt_lanes_count(entry->lanes[box]);
        }
    }
    searcher->unused = (float *)entry;
#pragma GCC unroll 4
    for (int box = 0; box < BT_LANES; box++)
        fork.waiting |= (unsigned)(fork.counts[box] > 0) << box;
    fork.waiting &= (1U << n_boxes) - 1;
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
    const BtStream *all = fork->stream;
    bool is_stale = searcher->n_changes != fork->n_changes;
    /* Packing would save too little. The others miss what is in the box just as they missed the box. */
    if (!is_stale &&
        8 * ((fork->counts[box] + BT_WIDTH - 1) / BT_WIDTH) >= 7 * ((all->count + BT_WIDTH - 1) / BT_WIDTH))
        return *all;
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

static void visit_node(BtSearcher *searcher, const BtNode *node, const BtStream *stream)
{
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

static void visit_leaves(BtSearcher *searcher, const BtLeafGroup *group, const BtStream *stream)
{
    BtBoxes boxes = bt_boxes_new(group->bounds, searcher->center, (float)searcher->patch->size);
    Fork fork = fork_at(searcher, &boxes, group->n_leaves, stream);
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

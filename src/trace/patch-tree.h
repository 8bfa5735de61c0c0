/* One knot span of a surface, ready for rays: its Bézier patch and a tree of its leaves.
 * Immutable and atomically counted, so that worlds share the spans that an edit leaves alone. */
#pragma once

#include <gio/gio.h>

#include "trace/leaf.h"
#include "trace/search.h"

typedef struct {
    BtPatch *patch; /* moved and scaled to lie about the origin with a size of 1: "patch units" */
    BtVec3 center;
    double size, inverse_size;
    double tolerance; /* in patch units: a ray that passes this near meets the patch */
    BtLeafGroup *groups;
    BtTree tree; /* in world coordinates */
} BtPatchTree;

/* A rectangle of the patch's parameters. Its sides are short binary fractions, which floats hold exactly. */
struct BtLeaf {
    float min[2], max[2];
};

/* Neighbouring leaves, one in each lane, with the members of their BtLeafFit. */
struct BtLeafGroup {
    BtLanes to_box[3][4];
    const BtPatchTree *owner;
    BtLanes fields[BT_N_FIELDS][BT_QUADRATIC_TERMS];
    BtLanes errors[BT_N_FIELDS];
    BtLanes slope_errors[2];
    BtLeaf leaves[BT_LANES];
};

/* If cancelled, the tree lacks some leaves. */
BtPatchTree *bt_patch_tree_new(const BtSurface *surface, int u_span, int v_span, GCancellable *cancellable);
BtPatchTree *bt_patch_tree_ref(BtPatchTree *tree);
void bt_patch_tree_unref(BtPatchTree *tree);

/* One knot span of a surface, ready for rays: its Bézier patch and a tree of its leaves.
 * Immutable and atomically counted, so that worlds share the spans that an edit leaves alone. */
#pragma once

#include <gio/gio.h>

#include "trace/float-net.h"
#include "trace/leaf.h"
#include "trace/search.h"

struct BtPatchTree {
    BtPatch *patch;  /* moved and scaled to lie about the origin with a size of 1: "patch units" */
    BtFloatNet *net; /* the same */
    BtVec3 center;
    double size, inverse_size;
    double tolerance; /* in patch units: a ray that passes this near meets the patch */
    int n_groups;
    BtLeafGroup *groups;
    BtTree tree; /* in world coordinates */
};

/* A rectangle of the patch's parameters. Its sides are short binary fractions, which floats hold exactly. */
typedef struct {
    float min[2], max[2];
    /* It tells the leaf from those around it, though perhaps not from one far off. A float can hold it, and
     * those of a group follow each other. */
    int tag;
} BtLeaf;

/* Neighbouring leaves, one in each lane, with the members of their BtLeafFit. */
struct BtLeafGroup {
    BtLanes bounds[3][2]; /* as in a BtTreeNode, but in patch units */
    const BtPatchTree *owner;
    int n_leaves;
    BtLanes to_box[3][4];
    BtLanes fineness[3];
    BtLanes fields[BT_N_FIELDS][BT_QUADRATIC_TERMS];
    BtLanes errors[BT_N_FIELDS];
    BtLanes slope_errors[2];
    BtLanes gradients[2][2];
    BtLanes steepest[2];
    BtLeaf leaves[BT_LANES];
};

/* A leaf whose fit is rougher than `roughness` is halved. If cancelled, the tree lacks some leaves. */
BtPatchTree *bt_patch_tree_new(const BtSurface *surface, int u_span, int v_span, double roughness,
                               GCancellable *cancellable);
BtPatchTree *bt_patch_tree_ref(BtPatchTree *tree);
void bt_patch_tree_unref(BtPatchTree *tree);

/* Wide trees of boxes. Each node has an origin of its own in double precision, so a tree can link to
 * others of any size or place, and its floats lose nothing far from the world's origin. */
#pragma once

#include "geom/box.h"
#include "geom/float-lanes.h"

/* No path from a tree's root to one of its items passes more nodes. */
#define BT_TREE_MAX_DEPTH 32

typedef struct BtTreeNode BtTreeNode;
typedef struct BtBody BtBody;
typedef struct BtPatchTree BtPatchTree;
typedef struct BtLeafGroup BtLeafGroup;
typedef struct BtTubeSegment BtTubeSegment;

typedef enum {
    BT_LINK_NOTHING,
    BT_LINK_NODE,
    BT_LINK_BODY,
    BT_LINK_PATCH,
    BT_LINK_LEAVES,
    BT_LINK_SEGMENT,
    BT_LINK_TRIANGLES, /* a run of those of the body last entered */
    BT_LINK_SPHERE,    /* that of the body last entered */
} BtLinkKind;

typedef struct {
    BtLinkKind kind;
    union {
        const BtTreeNode *node;
        const BtBody *body;
        const BtPatchTree *patch;
        const BtLeafGroup *leaves;
        const BtTubeSegment *segment;
        const guint32 *corners;
    };
} BtLink;

struct BtTreeNode {
    BtLanes bounds[3][2]; /* the children's, from `origin`: by axis, least then greatest */
    BtVec3 origin;
    int n_children;
    BtLink children[BT_LANES];
};

typedef struct {
    BtBox box;
    BtLink link;
} BtBranch;

typedef struct {
    BtBranch root;
    BtTreeNode *nodes; /* free with g_free() */
} BtTree;

/* A tree over `items`, which it reorders. It owns nothing that they link to. */
BtTree bt_tree_build(BtBranch *items, int count);

static inline BtBox bt_box_padded(BtBox box, double margin)
{
    BtVec3 corner = {margin, margin, margin};
    return (BtBox){bt_vec3_sub(box.min, corner), bt_vec3_add(box.max, corner)};
}

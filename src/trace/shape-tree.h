/* The tree of one curve or surface. Atomically counted, and immutable once finished. */
#pragma once

#include "trace/patch-tree.h"

typedef struct {
    BtTree tree;

    BtSurface *surface;
    int n_patches;
    BtPatchTree **patches; /* by span, as bt_surface_changed_spans() orders them */

    BtCurve *curve;
    double reach;
    BtTubeSegment *segments;

    BtMesh *relief;
} BtShapeTree;

/* A span whose tree is yet to be built and stored in `slot`. */
typedef struct {
    const BtSurface *surface;
    int u_span, v_span;
    BtPatchTree **slot;
} BtSpanJob;

/* Whether `tree` serves for `body`, a curve or a surface, as it is. */
bool bt_shape_tree_fits(const BtShapeTree *tree, const BtBody *body, double tube_radius);

/* Shares with `previous`, which may be NULL, the spans that have not changed, and appends a BtSpanJob for
 * each of the others. Once those are done, call bt_shape_tree_finish(). */
BtShapeTree *bt_shape_tree_begin(const BtBody *body, double tube_radius, const BtShapeTree *previous,
                                 GArray *jobs);
void bt_shape_tree_finish(BtShapeTree *tree);

BtShapeTree *bt_shape_tree_ref(BtShapeTree *tree);
void bt_shape_tree_unref(BtShapeTree *tree);

/* Finding where a ray crosses the leaves of a patch. trace/stream/shell.c does it for many rays in floats. */
#pragma once

#include "trace/patch-tree.h"

/* A search's ray in patch units, starting where it passes the patch's centre. */
typedef struct {
    BtSearch *search;
    const BtPatchTree *tree;
    BtRay ray;
    double start; /* the distance of that start along the search's own ray */
} BtPatchSearch;

/* Settles most rays by the leaves' fits and Newton's method, and hands the rest to the next function. */
void bt_search_leaves(BtSearch *search, const BtLeafGroup *group);

/* Finds every crossing of one leaf by subdivision: slow, but sure at silhouettes, seams, poles and cusps. */
void bt_patch_search_subdivide(const BtPatchSearch *local, const BtLeaf *leaf);

/* In patch units, and allowing for the rounding of a ray from far away. */
static inline double bt_patch_search_tolerance(const BtPatchSearch *local)
{
    return local->tree->tolerance + 4 * DBL_EPSILON * fabs(local->start) * local->tree->inverse_size;
}

/* Reports the crossing at `point`, if the search covers it and it is not trimmed away. `at` is its place in
 * the patch, and `normal` is along ∂S/∂u × ∂S/∂v. */
void bt_patch_search_report(const BtPatchSearch *local, const BtLeaf *leaf, BtVec2 at, BtVec3 point,
                            BtVec3 normal, bool at_seam);

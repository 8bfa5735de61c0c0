/* What a trim keeps, made ready for many questions, each in about logarithmic time. Immutable. Wherever a
 * tree may be NULL, everything is kept. */
#pragma once

#include "geom/bezier.h"
#include "geom/trim.h"

typedef struct BtTrimTree BtTrimTree;

/* NULL if `trim` is. With a `surface`, places on or past the sides of its domain count as just inside them.
 */
BtTrimTree *bt_trim_tree_new(const BtTrim *trim, const BtSurface *surface);
void bt_trim_tree_free(BtTrimTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTrimTree, bt_trim_tree_free)

/* Exact, to rounding. */
bool bt_trim_tree_keeps(const BtTrimTree *tree, double u, double v);
/* False only if no loop passes through this part of the domain. */
bool bt_trim_tree_may_cut(const BtTrimTree *tree, const BtInterval part[2]);
/* The kept BtIntervals of `range`, in order, along the line on which the parameter `fixed` equals `at`. */
GArray *bt_trim_tree_stretches(const BtTrimTree *tree, BtDirection fixed, double at, BtInterval range);

/* Whether the piece crosses the ray from `at` toward +x an odd number of times. */
bool bt_bezier_crosses_ray(const BtBezier *piece, BtVec2 at);

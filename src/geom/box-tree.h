/* Finds which of many boxes hold a point, in about logarithmic time. */
#pragma once

#include "geom/box.h"

typedef struct BtBoxTree BtBoxTree;

BtBoxTree *bt_box_tree_new(const BtBox *boxes, int count);
void bt_box_tree_free(BtBoxTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBoxTree, bt_box_tree_free)

/* Fills `found` with the indices (int) of the boxes that come within `reach` of the point along each axis. */
void bt_box_tree_find(const BtBoxTree *tree, BtVec3 point, double reach, GArray *found);

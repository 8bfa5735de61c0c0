/* A k-d tree, for the distance to the nearest of many points. */
#pragma once

#include "geom/vec.h"

typedef struct BtPointTree BtPointTree;

BtPointTree *bt_point_tree_new(const BtVec3 *points, int count);
void bt_point_tree_free(BtPointTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPointTree, bt_point_tree_free)

/* `reach` if no point is nearer than that. */
double bt_point_tree_distance(const BtPointTree *tree, BtVec3 to, double reach);

/* A k-d tree, for the nearest of many points. */
#pragma once

#include "geom/vec.h"

typedef struct BtPointTree BtPointTree;

BtPointTree *bt_point_tree_new(const BtVec3 *points, int count);
void bt_point_tree_free(BtPointTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPointTree, bt_point_tree_free)

typedef struct {
    int index;
    double distance;
} BtNearestPoint;

/* The earliest of the nearest. If none is nearer than `reach`, it is −1 at that distance. */
BtNearestPoint bt_point_tree_nearest(const BtPointTree *tree, BtVec3 to, double reach);
/* The others keep their indices. */
void bt_point_tree_remove(BtPointTree *tree, int index);

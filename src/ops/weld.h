/* Which control points must move together so that neighbouring patches do not tear. */
#pragma once

#include "model/scene.h"

/* Points coincide within this fraction of their surface's size. */
#define BT_WELD_TOLERANCE 1e-6

typedef struct {
    int item;  /* index in the scene */
    int point; /* index among its handles */
} BtPointRef;

/* Appends to `points`, an array of BtPointRef, the boundary points that coincide with its boundary points:
 * those of the same surface, and of visible, unlocked neighbours. A copy is no neighbour of its original. */
void bt_weld_extend(const BtScene *scene, GArray *points);

typedef struct {
    BtPointRef point;
    int leader; /* the index, among the given points, of the one that it coincides with */
} BtWeld;

/* The points that bt_weld_extend() would append, as an array of BtWeld. */
GArray *bt_weld_find(const BtScene *scene, const GArray *points);
/* The same, and the given boundary points too. All that coincide have one leader. */
GArray *bt_weld_group(const BtScene *scene, const GArray *points);

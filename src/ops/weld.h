/* Which control points must move together so that neighbouring patches do not tear. */
#pragma once

#include "model/scene.h"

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

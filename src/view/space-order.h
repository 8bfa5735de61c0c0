/* Ordering points along Morton's curve, which keeps near points near. */
#pragma once

#include "geom/vec.h"

/* The points' indices. Free it with g_free(). */
int *bt_space_order(const BtVec3 *points, int count);

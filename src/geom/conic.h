/* Exact circles, ellipses and their arcs, as rational curves of degree 2. */
#pragma once

#include "geom/curve.h"

/* The points center + x·cos a + y·sin a, from a = `start` through `sweep` degrees, which may be negative and
 * is at most 360 in size. It runs from 0 to 1 in equal pieces of at most a quarter turn. */
BtCurve *bt_curve_new_arc(BtVec3 center, BtVec3 x, BtVec3 y, double start, double sweep);

/* (cos, sin), exact at multiples of 90°. */
BtVec2 bt_direction_at(double degrees);
/* Anticlockwise, in degrees: above 0 and at most 360. What a file has rounded to near a quarter turn becomes
 * one. */
double bt_sweep_between(double start, double end);

/* Bounds on how far straight lines and flat triangles stray from a patch. */
#pragma once

#include "geom/patch-rows.h"

/* Cut into n equal steps along `direction`, each row of the patch is within sag / n² of its chords. Cut both
 * ways, it is within the sum of the two of the bilinear patches on its cells. */
double bt_patch_sag(const BtPatch *patch, BtDirection direction);

/* How far the bilinear patch on a cell of a grid is from two triangles on it. The arrays start at its first
 * corner. A quick, loose bound is given if that is already below `enough`. */
double bt_cell_warp(const BtVec3 *corners, const double *weights, size_t stride, double enough);

static inline double bt_distance_to_chord(BtVec3 point, BtVec3 from, BtVec3 to)
{
    BtVec3 chord = bt_vec3_sub(to, from), offset = bt_vec3_sub(point, from);
    double along = bt_vec3_dot(offset, chord), square = bt_vec3_dot(chord, chord);
    return bt_vec3_distance(offset, bt_vec3_scale(chord, along > 0 ? MIN(along / square, 1) : 0));
}

/* The most that a quadratic rises over a triangle, if it is 0 at the corners and no more than these in the
 * middles of the sides. */
static inline double bt_triangle_bulge(double a, double b, double c)
{
    double most = MAX(MAX(a, b), c);
    if (2 * most >= (1 - 1e-6) * (a + b + c))
        return most;
    return 4 * a * b * c / (2 * (a * b + b * c + c * a) - a * a - b * b - c * c);
}

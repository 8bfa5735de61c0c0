/* How much curvature varies along a curve, or normal curvature along a surface's isocurves. It is taken from
 * the circles through neighbouring samples, so it is exactly 0 on lines, circles and spheres, and it sees
 * jumps at knots. Sharp creases do not count. */
#pragma once

#include "geom/surface.h"

/* Four samples in a row. */
typedef struct {
    BtVec2 places[4];
    double lengths[4]; /* along the line */
    BtVec3 change;     /* of curvature, for a unit of length */
    double weight;     /* the length that it stands for, shared among the lines */
} BtWiggle;

/* By BtDirection, the rising parameters (double) of a net's creases. */
typedef struct {
    GArray *at[2];
} BtSharpLines;

/* An array of BtWiggle. */
GArray *bt_net_wiggles(const BtSurface *net, const BtSharpLines *creases);
/* The integral of the change's size: all the rises and falls of curvature, on a surface along a mean line. */
double bt_wiggles_variation(const GArray *wiggles);
/* The integral of its square. */
double bt_wiggles_energy(const GArray *wiggles);

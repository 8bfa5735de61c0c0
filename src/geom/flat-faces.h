/* Flat faces within closed loops in space: rectangles, trimmed to the loops. */
#pragma once

#include "geom/trim-tree.h"

/* An array of loops holds, for each, a GPtrArray of the BtCurves that follow each other round it. */

typedef struct {
    BtSurface *surface;
    BtTrim *trim;
    double deviation; /* of the loops from its plane */
} BtFlatFace;

/* How far the loop strays from a plane, or INFINITY if it lies along a line to within `tolerance`. */
double bt_loop_warp(const GPtrArray *loop, double tolerance);

/* An array that owns a BtFlatFace for each loop that is no hole, in order. Each loop is flat to within
 * `tolerance`. One that lies inside an odd number of others in its plane is a hole. Outer loops run
 * anticlockwise seen from outside. Fails if loops cross. */
GArray *bt_flat_faces(const GPtrArray *loops, double tolerance, GError **error);

/* The loops that curves make, given in any order and direction. The earliest curve of each keeps its
 * direction. Those that do not close go, as arrays of curves too, to `open`. */
GPtrArray *bt_curves_to_loops(const GPtrArray *curves, double tolerance, GPtrArray *open);
/* An array of BtVec3. */
GArray *bt_curves_control_points(const GPtrArray *loop);

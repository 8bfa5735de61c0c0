/* Surfaces that pass through a series of curves, or through a grid of points. */
#pragma once

#include "geom/surface.h"

/* How a surface runs through a series of rows. A row that repeats the one before it counts once. */
typedef struct {
    int degree;  /* lower while there are too few rows */
    bool closed; /* runs on from the last row to the first */
} BtPassage;

/* u runs along the sections and v across them, both from 0 to 1. A section may be a point. With `align`, each
 * is put in step with the one before it. */
BtSurface *bt_surface_loft(const GPtrArray *sections, BtPassage passage, bool align, GError **error);

/* Point (i, j), i along u, is points[i * counts[BT_V] + j]. */
BtSurface *bt_surface_through_grid(const BtVec3 *points, const int counts[2], const BtPassage passages[2],
                                   GError **error);

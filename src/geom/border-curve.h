/* A path in a surface's (u, v), as a curve in space. */
#pragma once

#include "geom/surface.h"

/* The clamped curve that `part` of `path` traces on the surface, in the same direction and with `part` as its
 * domain. It is exact along an isocurve and on an evenly parametrised plane, and otherwise within
 * `tolerance`, as far as rounding allows. `deviation`, unless NULL, is raised to what it reached. */
BtCurve *bt_border_curve(const BtSurface *surface, const BtCurve *path, BtInterval part, double tolerance,
                         double *deviation);

/* Whether the surface is `map` applied to (u, v, 0). */
bool bt_surface_is_affine(const BtSurface *surface, BtAffine *map);

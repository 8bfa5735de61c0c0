/* How far apart two shapes are: the farthest that a point of either lies from the other (Hausdorff's
 * distance). Every span is sampled, and each peak is then climbed. */
#pragma once

#include "geom/surface.h"

double bt_curve_distance(const BtCurve *a, const BtCurve *b);
typedef double (*BtNetDistance)(const BtSurface *a, const BtSurface *b);

/* For two strips, or two surfaces over one domain. A surface's nearest point is sought from the same
 * parameters, so the answer may be too large where it folds back on itself. */
double bt_net_distance(const BtSurface *a, const BtSurface *b);
/* For surfaces whose parameters keep another pace: the search starts from as far along the other's length. */
double bt_surface_distance(const BtSurface *a, const BtSurface *b);
/* The farthest apart that two surfaces are at equal parameters. It bounds their distance under any trim. */
double bt_surface_drift(const BtSurface *a, const BtSurface *b);

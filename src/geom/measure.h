/* Length and area, by adaptive quadrature on the exact shape. */
#pragma once

#include "geom/surface.h"

/* To 1e-9, relative. */
double bt_curve_length(const BtCurve *curve);
/* To 1e-7, relative. */
double bt_surface_area(const BtSurface *surface);
/* The signed volume of the cone from `apex` to the surface, to 1e-7. Those of a closed shell add up to its
 * own. */
double bt_surface_cone_volume(const BtSurface *surface, BtVec3 apex);

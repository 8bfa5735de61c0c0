/* The surface that blends between two, three or four edges. */
#pragma once

#include "geom/surface.h"

/* The curves may come in any order and direction; the first is the edge v0, and u runs its way. Three or four
 * must make a loop. Two may meet at both ends, at one, or not at all. Ends that miss each other by no more
 * than `tolerance` meet half way, which `deviation` reports. */
BtSurface *bt_surface_coons(const GPtrArray *curves, double tolerance, double *deviation, GError **error);

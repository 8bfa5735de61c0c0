/* Rearranging the rows of a net. No place of the surface moves. */
#pragma once

#include "geom/surface.h"

/* The row across `direction` that holds a point of the net. */
static inline int bt_net_step_of(const BtSurface *net, BtDirection direction, int point)
{
    return direction == BT_U ? point / net->basis[BT_V].count : point % net->basis[BT_V].count;
}

bool bt_surfaces_share_domain(const BtSurface *a, const BtSurface *b);

/* u becomes v and v becomes u, which turns it inside out. */
BtSurface *bt_surface_swap_directions(const BtSurface *surface);

/* Halves the span that lies between rows i and i + 1, wherever `gaps` has flag i. */
BtSurface *bt_surface_halve_gaps(const BtSurface *surface, BtDirection direction, const bool *gaps);

/* The parts (BtSurface) between these parameters (double), which lie in the domain, in any order. A periodic
 * surface is not cut at its seam unless that is among them. Sorts `cuts`. */
GPtrArray *bt_surface_split(const BtSurface *surface, BtDirection direction, GArray *cuts);

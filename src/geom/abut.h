/* Turning nets so that two edges face each other. A strip's edges are its ends, u0 and u1. */
#pragma once

#include "geom/face.h"

/* A view that borrows the net. */
typedef struct {
    const BtSurface *net;
    BtEdge edge;
} BtBrink;

/* The same shape, clamped, with the edge as its u0. */
BtSurface *bt_brink_turned(BtBrink brink);
/* Undoes that for a net that is laid out as it gave. */
BtSurface *bt_brink_turned_back(const BtSurface *turned, BtEdge edge);

/* The turned net of `other`, with v running the way of that of `own`, which is turned already. If both edges
 * are closed, `start` gets the part of its domain at which it passes the start of `own`; otherwise 0. */
BtSurface *bt_brink_aligned(BtBrink other, const BtSurface *own, double *start);

/* The two edges, not collapsed, that lie nearest to each other. */
void bt_nets_nearest_edges(const BtSurface *a, const BtSurface *b, BtEdge edges[2]);
/* The middle of the edge, and the unit direction that leaves the net there. */
BtVec3 bt_brink_middle(BtBrink brink, BtVec3 *outward);

/* Bending one edge of a net onto another's, with no thought for its other seams. Private to matching. */
#pragma once

#include "geom/abut.h"
#include "geom/jet.h"

typedef struct {
    BtEdge edge;
    BtBrink to;
    bool lies_on; /* `to` is an earlier shape of the net itself, and not a neighbour */
    int continuity;
    int far_rows; /* that stay as they are */
    double size;
    BtMismatch limits;
    bool keeps_sides; /* the edges at its two ends do not move, even by what fitting leaves over */
} BtEdgeAim;

/* The worst along the edge. `place` gets where the limits are passed most. */
BtMismatch bt_edge_mismatch(const BtSurface *net, const BtEdgeAim *aim, BtVec3 *place);
/* As near to the limits as refining brings it. */
BtSurface *bt_edge_match(const BtSurface *net, const BtEdgeAim *aim);

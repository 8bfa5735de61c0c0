/* Stepping along a line of a net. */
#pragma once

#include "geom/basis.h"

/* The point before (−1) or after (1) this one, round a periodic seam too; −1 past an end. */
static inline int bt_basis_neighbour(const BtBasis *basis, int point, int side)
{
    int next = basis->periodic ? (point + side + basis->count) % basis->count : point + side;
    return next < basis->count ? next : -1;
}

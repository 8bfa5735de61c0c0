/* A face's knot spans as tiles, each with its lattice. Private to this layer. */
#pragma once

#include "geom/face.h"
#include "geom/lattice.h"
#include "geom/sorting.h"

typedef struct {
    BtFace face;
    double noise;
    int counts[2];
    int *spans[2];
    double *knots[2];    /* counts + 1 each */
    BtLattice *lattices; /* row by row */
} BtTiling;

/* These take their cells from `budget`, and are false once it is spent. The first starts a zeroed tiling. */
bool bt_tiling_draft(BtTiling *tiling, const BtFace *face, double tolerance, double *budget);
bool bt_tiling_prove(BtTiling *tiling, double tolerance, double *budget);
void bt_tiling_clear(BtTiling *tiling);

static inline int bt_tiling_index(const BtTiling *tiling, const int tile[2])
{
    return tile[BT_U] * tiling->counts[BT_V] + tile[BT_V];
}

static inline BtInterval bt_tiling_interval(const BtTiling *tiling, BtDirection direction, int tile)
{
    return (BtInterval){tiling->knots[direction][tile], tiling->knots[direction][tile + 1]};
}

/* A knot belongs to the tile that it starts. */
static inline int bt_tiling_find(const BtTiling *tiling, BtDirection direction, double at)
{
    return bt_find_interval(tiling->knots[direction], tiling->counts[direction], at);
}

/* Between a parameter and the cells from the start of a tile. */
double bt_tiling_cells_to(const BtTiling *tiling, const int tile[2], BtDirection direction, double at);
double bt_tiling_at(const BtTiling *tiling, const int tile[2], BtDirection direction, double cells);
/* Within the domain, and on a knot if it is nearly so. */
double bt_tiling_snap(const BtTiling *tiling, BtDirection direction, double at);
/* The tile's patch, measured from `origin`, which is set to a point near it. */
BtPatch *bt_tiling_patch(const BtTiling *tiling, const int tile[2], BtVec3 *origin);

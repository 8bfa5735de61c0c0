/* One knot span of a face while it is meshed. The cells of its lattice that lie clear of all borders are cut
 * in two. The hem between those and the borders is triangulated, and refined until it fits. Private to this
 * layer. */
#pragma once

#include "geom/sewing.h"
#include "geom/tiling.h"
#include "geom/triangulation.h"

typedef enum {
    BT_CELL_CLEAR,
    BT_CELL_HEM,
    BT_CELL_KEPT, /* clear, and known to be kept */
} BtCellState;

typedef struct {
    BtSewing *sewing;
    const BtTiling *tiling;
    bool flipped;
    int index[2];
    const BtLattice *lattice;
    BtPatch *patch;
    BtVec3 origin;
    guint32 first_stitch; /* those of the lattice's inner nodes follow, row by row */
    guint8 *cells;        /* BtCellState, row by row */
} BtTile;

/* `pins` go round the tile. `steps` bound its kept part; NULL keeps all. `scratch` is reused from tile to
 * tile. */
void bt_tile_mesh(BtTile *tile, const GArray *pins, const GArray *steps, BtTriangulation *scratch);

/* For the hem. A `place` of −1 makes a new one. */
guint32 bt_tile_add_stitch(const BtTile *tile, const BtPatchSample *sample, double s, double t, int place);
/* The corners go anticlockwise in (u, v). */
void bt_tile_add_triangle(const BtTile *tile, guint32 a, guint32 b, guint32 c);

/* The stitch of an inner node. */
static inline guint32 bt_tile_node(const BtTile *tile, int i, int j)
{
    return tile->first_stitch + (guint32)((i - 1) * (tile->lattice->steps[BT_V] - 1) + j - 1);
}

static inline guint8 *bt_tile_cell(const BtTile *tile, int i, int j)
{
    return &tile->cells[i * tile->lattice->steps[BT_V] + j];
}

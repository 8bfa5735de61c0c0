/* The triangles between a tile's borders and its clear cells. Private to this layer. */
#pragma once

#include "geom/tile.h"

/* Adds them, and leaves the state of every cell in the tile. The arguments are those of bt_tile_mesh(). */
void bt_hem_sew(const BtTile *tile, const GArray *pins, const GArray *steps, BtTriangulation *mesh);

/* One cubic Bézier piece in place of several. */
#pragma once

#include "geom/vec.h"

/* `points` are the 3·n_pieces + 1 of joined pieces. The result has their ends and end tangents, and the
 * lengths of its handles bring it nearest to them. Pieces that were cut from one cubic give it back, and
 * straight sides, whose handles lie on their ends, give a straight side. */
void bt_cubics_merge(const BtVec3 *points, int n_pieces, BtVec3 merged[4]);

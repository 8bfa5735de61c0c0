/* A face's outline shared out among its tiles, and the vertices along the knot lines between them. Private to
 * this layer. */
#pragma once

#include "geom/sewing.h"
#include "geom/tiling.h"

typedef struct BtFences BtFences;

/* `outline` holds BtSteps. */
BtFences *bt_fences_new(BtSewing *sewing, const BtTiling *tiling, const GArray *outline);
void bt_fences_free(BtFences *fences);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtFences, bt_fences_free)

/* The BtSteps that bound the kept part within a tile, or NULL if there are none. */
const GArray *bt_fences_steps(const BtFences *fences, const int tile[2]);
/* Fills `pins` with the BtPins on a tile's sides, anticlockwise from its first corner. */
void bt_fences_surround(const BtFences *fences, const int tile[2], GArray *pins);

/* The vertices along joints, which all the faces that meet there share. Private to this layer. */
#pragma once

#include "geom/sewing.h"
#include "geom/tiling.h"

typedef struct BtBeads BtBeads;

/* Adds the shared places to `sewing`. There is one wherever a border crosses a knot line of any of its faces.
 * `tilings` go by face. */
BtBeads *bt_beads_new(BtSewing *sewing, const BtTiling *tilings);
void bt_beads_free(BtBeads *beads);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBeads, bt_beads_free)

/* The BtSteps of a face's closed loops. */
GArray *bt_beads_outline(const BtBeads *beads, int face);

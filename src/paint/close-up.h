/* The visible parts of a knot span that is far larger than the view. A mesh of all of it would be too coarse,
 * and floats could not place its vertices to a pixel. */
#pragma once

#include "geom/mesh.h"
#include "geom/trim-tree.h"
#include "paint/frustum.h"

typedef struct {
    BtBox hull;
    BtMesh *mesh;
} BtCloseUp;

/* Whether what the box holds is better meshed in pieces. */
bool bt_needs_close_up(const BtFrustum *frustum, BtBox box, bool is_trimmed);

/* An empty array that owns its BtCloseUps. */
GArray *bt_close_ups_new(void);
/* `kept` may be NULL. */
void bt_close_ups_add(GArray *pieces, const BtSurface *surface, const BtTrimTree *kept, const int span[2],
                      const BtFrustum *frustum);

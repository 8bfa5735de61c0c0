/* A frame's triangles as they fall in its picture, for the software painter. */
#pragma once

#include "paint/block-vertices.h"
#include "paint/frame-pass.h"

/* The picture is painted in bands of this many rows. */
#define BT_BAND_ROWS 16

typedef struct {
    BtVec3 screen; /* its pixel and its remoteness */
    BtBlockVertex own;
} BtFacetVertex;

typedef struct {
    guint32 corners[3];
    guint32 block; /* of the pass's */
} BtFacet;

typedef struct {
    GArray *vertices; /* BtFacetVertex */
    GArray *facets;   /* BtFacet */
    GPtrArray
        *bands; /* for each band, a GArray of the indices (int) of the facets that reach into it, rising */
} BtFacets;

/* They are clipped where they come too near the eye. If `sorted`, they run from the farthest middle to the
 * nearest. */
BtFacets bt_facets(const BtFramePass *pass, bool sorted);
void bt_facets_clear(BtFacets *facets);

static inline const BtFacetVertex *bt_facet_vertex(const BtFacets *facets, int facet, int corner)
{
    return &g_array_index(facets->vertices, BtFacetVertex,
                          g_array_index(facets->facets, BtFacet, facet).corners[corner]);
}

static inline void bt_facet_corners(const BtFacets *facets, int facet, BtVec3 corners[3])
{
    for (int k = 0; k < 3; k++)
        corners[k] = bt_facet_vertex(facets, facet, k)->screen;
}

static inline BtVec3 bt_vec3_of_floats(const float floats[3])
{
    return bt_vec3(floats[0], floats[1], floats[2]);
}

/* One mesh for many faces, with no cracks: faces that meet share the vertices of their joint. */
#pragma once

#include "geom/joins.h"

#define BT_MAX_STITCHED_TRIANGLES 20000000

/* A place as one face sees it. */
typedef struct {
    guint32 place;
    BtVec3 normal; /* the surface's own, toward the face's outside */
    BtVec2 uv;
} BtStitch;

/* Triangles have three different places and some area, and wind anticlockwise seen from outside. */
typedef struct {
    int n_places, n_stitches, n_triangles, n_faces;
    const BtVec3 *places;
    const BtStitch *stitches;
    const guint32 *triangles;   /* three stitches each, face by face */
    const int *first_triangles; /* by face, and one more */
    double deviation;           /* from the faces */
} BtStitched;

/* `flipped` says by face whether its outside is against ∂S/∂u × ∂S/∂v; NULL takes the faces' own word.
 * Fails at once if `tolerance` would need more than BT_MAX_STITCHED_TRIANGLES, or is below 1e-9 of the size.
 */
BtStitched *bt_stitched_new(const BtJoins *joins, const bool *flipped, double tolerance, GError **error);
void bt_stitched_free(BtStitched *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtStitched, bt_stitched_free)

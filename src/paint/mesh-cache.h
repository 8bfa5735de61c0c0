/* The meshes of a scene's surfaces, kept from frame to frame by knot span and grouped in blocks of
 * neighbouring spans, so that an edit remeshes and uploads only what it touched. */
#pragma once

#include <gio/gio.h>

#include "geom/mesh.h"
#include "paint/frustum.h"

typedef struct BtMeshCache BtMeshCache;

typedef struct {
    int item; /* its index in the scene */
    const BtShape *shape;
    BtBox hull;
    guint64 serial; /* new whenever a mesh changes, and never shared with another block */
    int n_meshes;
    BtMesh **meshes; /* one a span, or one in all if the surface is trimmed */
} BtMeshBlock;

BtMeshCache *bt_mesh_cache_new(void);
void bt_mesh_cache_free(BtMeshCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtMeshCache, bt_mesh_cache_free)

typedef struct {
    int density; /* the cells along each side of a span, or fewer in a large model; with 0 the view decides */
    bool whole;  /* no span is cut into pieces, however large it shows */
    bool draft;  /* few triangles; and a coarse update remeshes a few blocks, to keep up with the view */
    GCancellable *cancellable; /* may be NULL; a cancelled update leaves blocks out */
} BtMeshing;

/* It holds for the updates that follow. */
void bt_mesh_cache_set_meshing(BtMeshCache *cache, BtMeshing meshing);

/* The visible blocks (BtMeshBlock) that meet the frustum, good until the next call. They share one tolerance,
 * chosen for the whole picture, so that seams stay closed; but if `coarse`, those already meshed stay as they
 * are. What is far larger than the view comes as close-ups, a block for each piece. */
GPtrArray *bt_mesh_cache_update(BtMeshCache *cache, const BtScene *scene, const BtFrustum *frustum,
                                bool coarse);

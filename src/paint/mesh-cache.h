/* The meshes of a scene's surfaces, kept from frame to frame by knot span and grouped in blocks of
 * neighbouring spans, so that an edit remeshes and uploads only what it touched. */
#pragma once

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

/* The cells along each side of a span from now on, or fewer in a large model; with 0 the view decides. */
void bt_mesh_cache_set_density(BtMeshCache *cache, int density);

/* The visible blocks (BtMeshBlock) that meet the frustum, good until the next call. They share one tolerance,
 * chosen for the whole picture, so that seams stay closed; but if `coarse`, those already meshed stay as they
 * are. */
GPtrArray *bt_mesh_cache_update(BtMeshCache *cache, const BtScene *scene, const BtFrustum *frustum,
                                bool coarse);

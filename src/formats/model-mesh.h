/* A model's visible surfaces as one mesh, for the formats that hold triangles. */
#pragma once

#include "geom/stitch.h"
#include "model/skin.h"

/* The triangles of one object. */
typedef struct {
    const BtItem *item;
    int first, end;
} BtMeshPart;

/* Immutable and atomically counted. */
typedef struct {
    const BtSkin *skin;
    const BtStitched *stitched;
    int n_parts, n_open_edges;
    const BtMeshPart *parts;
    double tolerance;
} BtModelMesh;

/* A round number near a ten-thousandth of the model's size. */
double bt_mesh_default_tolerance(const BtScene *scene);

/* Fails if there is nothing to mesh. */
BtModelMesh *bt_model_mesh_new(const BtScene *scene, double tolerance, GError **error);
/* Takes over other triangles for the same faces. The mesh must not be shared yet. */
void bt_model_mesh_replace(BtModelMesh *mesh, BtStitched *stitched);
BtModelMesh *bt_model_mesh_ref(const BtModelMesh *mesh);
void bt_model_mesh_unref(BtModelMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtModelMesh, bt_model_mesh_unref)

static inline const BtStitch *bt_model_mesh_corner(const BtModelMesh *mesh, int triangle, int corner)
{
    return &mesh->stitched->stitches[mesh->stitched->triangles[3 * triangle + corner]];
}

/* For the formats that hold materials: appends a sentence if any has a texture, which they do not get. */
void bt_model_mesh_warn_of_textures(const BtModelMesh *mesh, GPtrArray *warnings);
/* Appends translated sentences: what the mesh leaves out of the model, and where it is not closed. */
void bt_model_mesh_warn(const BtModelMesh *mesh, GPtrArray *warnings);

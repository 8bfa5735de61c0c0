/* A block's triangles as the lit programs take them. */
#pragma once

#include "paint/mesh-cache.h"

typedef struct {
    float position[3]; /* from the centre of the block's hull, so that floats lose nothing to its place */
    float normal[3];
    float uv[2]; /* from 0 to 1 across the surface; for a map of curvature, the first is its part of the range
                  */
} BtBlockVertex;

/* For each place where blocks (BtMeshBlock) have a vertex, the mean of the normals of the triangles round it,
 * by their angles there. The two sides of a crease are kept apart. */
typedef struct BtMeanNormals BtMeanNormals;

BtMeanNormals *bt_mean_normals_new(const GPtrArray *blocks);
void bt_mean_normals_free(BtMeanNormals *normals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtMeanNormals, bt_mean_normals_free)

/* Fills arrays of BtBlockVertex and guint32. With NULL `normals`, they are the surface's own. For flat
 * shading and a wireframe, each triangle has three vertices to itself, in order. */
void bt_block_vertices(const BtMeshBlock *block, const BtDisplay *display, const BtMeanNormals *normals,
                       GArray *vertices, GArray *indices);

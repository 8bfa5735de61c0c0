/* The display mesh of a trimmed face. */
#include "geom/mesh.h"

#include "geom/stitch.h"

#include <string.h>

BtMesh *bt_face_mesh(const BtFace *face, double tolerance)
{
    BtFace own = {face->surface, false, face->trim};
    g_autoptr(BtJoins) joins = bt_joins_new(&own, 1, bt_joining_tolerance(face->surface->hull));
    g_autoptr(BtStitched) stitched = bt_stitched_new(joins, NULL, fmax(tolerance, joins->tolerance), NULL);
    int n_vertices = stitched ? stitched->n_stitches : 0, n_triangles = stitched ? stitched->n_triangles : 0;
    BtVertex *vertices;
    guint32 *indices;
    BtMesh *mesh = bt_mesh_new(n_vertices, n_triangles, &vertices, &indices);
    for (int i = 0; i < n_vertices; i++) {
        const BtStitch *stitch = &stitched->stitches[i];
        vertices[i] = (BtVertex){stitched->places[stitch->place], stitch->normal, stitch->uv};
    }
    if (n_triangles > 0)
        memcpy(indices, stitched->triangles, n_triangles * sizeof(guint32[3]));
    mesh->deviation = stitched ? stitched->deviation : INFINITY;
    return mesh;
}

/* Polylines and triangles that stay within a tolerance of the exact shape. */
#pragma once

#include "geom/bezier.h"
#include "geom/face.h"

typedef struct {
    BtVec3 point;
    double t;
} BtCurveSample;

typedef struct {
    BtVec3 point;
    BtVec3 normal; /* the surface's own */
    BtVec2 uv;     /* in the surface's domain */
} BtVertex;

/* Immutable and atomically counted. Triangles wind anticlockwise about the normal. */
typedef struct {
    int n_vertices, n_triangles;
    const BtVertex *vertices;
    const guint32 *indices; /* three a triangle */
    double deviation;       /* a bound on the distance to the surface */
} BtMesh;

/* An array of BtCurveSample from the start of the domain to its end, with a sample at every knot. */
GArray *bt_curve_flatten(const BtCurve *curve, double tolerance);

/* The mesh of one knot span. Spans and surfaces that share an edge leave no crack when meshed to the same
 * tolerance. The triangle count of a span is capped, so `deviation` can exceed a very small tolerance. */
BtMesh *bt_surface_mesh_span(const BtSurface *surface, int u_span, int v_span, double tolerance);
/* The mesh of the part that a trim keeps, all in one. It is empty if it would be too large. */
BtMesh *bt_face_mesh(const BtFace *face, double tolerance);
/* One knot span cut evenly into `cells` by `cells`, whatever its shape. */
BtMesh *bt_surface_mesh_cells(const BtSurface *surface, int u_span, int v_span, int cells);
/* The caller fills in the vertices and indices before it shares the mesh. */
BtMesh *bt_mesh_new(int n_vertices, int n_triangles, BtVertex **vertices, guint32 **indices);
BtMesh *bt_mesh_ref(const BtMesh *mesh);
void bt_mesh_unref(BtMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtMesh, bt_mesh_unref)

/* Times the export mesher on a model file, and finds the mesh's true deviation.
 * Usage: bench-mesh FILE [TOLERANCE] */
#include "formats/formats.h"
#include "geom/closest.h"

#include <time.h>

#define REPEATS 9
/* Each triangle is sampled on a triangular grid with this many steps a side. */
#define STEPS 6
#define DESCENTS 8

static double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* To some point of the surface, found by Gauss–Newton steps from `uv`, so never less than the true one. */
static double distance_to(const BtSurface *surface, BtVec3 point, BtVec2 uv)
{
    double least = INFINITY;
    for (int i = 0; i < DESCENTS; i++) {
        BtVec3 slopes[4];
        bt_surface_derivatives(surface, uv.x, uv.y, 1, slopes);
        BtVec3 off = bt_vec3_sub(point, slopes[0]), du = slopes[2], dv = slopes[1],
               normal = bt_vec3_cross(du, dv);
        double distance = bt_vec3_length(off), square = bt_vec3_dot(normal, normal);
        if (fabs(distance - least) < 1e-3 * distance || square == 0)
            return fmin(least, distance);
        least = fmin(least, distance);
        uv.x = bt_basis_confine(&surface->basis[BT_U],
                                uv.x + bt_vec3_dot(bt_vec3_cross(off, dv), normal) / square);
        uv.y = bt_basis_confine(&surface->basis[BT_V],
                                uv.y + bt_vec3_dot(bt_vec3_cross(du, off), normal) / square);
    }
    return least;
}

static double triangle_deviation(const BtModelMesh *mesh, int face, int triangle)
{
    double most = 0;
    for (int i = 0; i <= STEPS; i++) {
        for (int j = 0; i + j <= STEPS; j++) {
            const int shares[] = {i, j, STEPS - i - j};
            BtVec3 point = {0};
            BtVec2 uv = {0};
            for (int k = 0; k < 3; k++) {
                const BtStitch *corner = bt_model_mesh_corner(mesh, triangle, k);
                point = bt_vec3_add_scaled(point, mesh->stitched->places[corner->place],
                                           (double)shares[k] / STEPS);
                uv = bt_vec2_add(uv, bt_vec2_scale(corner->uv, (double)shares[k] / STEPS));
            }
            const BtSurface *surface = mesh->skin->joins->faces[face].surface;
            double distance = distance_to(surface, point, uv);
            if (distance > mesh->stitched->deviation)
                distance = bt_surface_closest(surface, point).distance;
            most = fmax(most, distance);
        }
    }
    return most;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        g_printerr("Usage: bench-mesh FILE [TOLERANCE]\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(BtLoaded) loaded = bt_formats_load(argv[1], &error);
    g_autoptr(BtScene) scene = loaded ? bt_scene_new(loaded->document, NULL) : NULL;
    g_autoptr(BtModelMesh) mesh = NULL;
    double best = INFINITY;
    for (int i = 0; i < REPEATS && !error; i++) {
        double tolerance = argc > 2 ? g_ascii_strtod(argv[2], NULL) : bt_mesh_default_tolerance(scene);
        g_clear_pointer(&mesh, bt_model_mesh_unref);
        double start = cpu_milliseconds();
        mesh = bt_model_mesh_new(scene, tolerance, &error);
        best = fmin(best, cpu_milliseconds() - start);
    }
    if (!mesh) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    const BtStitched *stitched = mesh->stitched;
    double deviation = 0;
    for (int face = 0; face < stitched->n_faces; face++)
        for (int t = stitched->first_triangles[face]; t < stitched->first_triangles[face + 1]; t++)
            deviation = fmax(deviation, triangle_deviation(mesh, face, t));
    g_print("%d faces, tolerance %g: %d triangles in %.1f ms, deviation %.3g\n", stitched->n_faces,
            mesh->tolerance, stitched->n_triangles, best, deviation);
    return deviation > mesh->tolerance;
}

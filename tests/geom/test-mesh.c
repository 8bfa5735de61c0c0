#include "geom/mesh.h"

#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/known-splines.h"
#include "geom/measure.h"
#include "geom/random-splines.h"

static GPtrArray *mesh_all(const BtSurface *surface, double tolerance)
{
    GPtrArray *meshes = g_ptr_array_new_with_free_func((GDestroyNotify)bt_mesh_unref);
    int n_u, n_v;
    g_autofree int *u_spans = bt_basis_spans(&surface->basis[BT_U], &n_u);
    g_autofree int *v_spans = bt_basis_spans(&surface->basis[BT_V], &n_v);
    for (int k = 0; k < n_u * n_v; k++)
        g_ptr_array_add(meshes, bt_surface_mesh_span(surface, u_spans[k / n_v], v_spans[k % n_v], tolerance));
    return meshes;
}

static const BtVertex *corner(const BtMesh *mesh, int triangle, int k)
{
    return &mesh->vertices[mesh->indices[3 * triangle + k % 3]];
}

/* Every edge must be run along as often one way as the other, between points that are equal to the last bit.
 */
static void check_closed(const GPtrArray *meshes)
{
    g_autoptr(GHashTable) edges =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint m = 0; m < meshes->len; m++) {
        const BtMesh *mesh = meshes->pdata[m];
        for (int i = 0; i < 3 * mesh->n_triangles; i++) {
            BtVec3 from = corner(mesh, i / 3, i)->point, to = corner(mesh, i / 3, i + 1)->point;
            g_autoptr(GBytes) opposite = g_bytes_new((BtVec3[]){to, from}, 2 * sizeof(BtVec3));
            if (!g_hash_table_remove(edges, opposite))
                g_assert_true(g_hash_table_add(edges, g_bytes_new((BtVec3[]){from, to}, 2 * sizeof(BtVec3))));
        }
    }
    g_assert_cmpuint(g_hash_table_size(edges), ==, 0);
}

static void check_within(const BtMesh *mesh, const BtSurface *surface, int triangle, GRand *rand)
{
    double t = g_rand_double(rand);
    BtVec3 on_edge = bt_vec3_lerp(corner(mesh, triangle, 0)->point, corner(mesh, triangle, 2)->point, 0.5);
    BtVec3 inside = bt_vec3_lerp(on_edge, corner(mesh, triangle, 1)->point, t * t);
    g_assert_cmpfloat(bt_surface_closest(surface, inside).distance, <=, mesh->deviation + 1e-12);
}

static void test_random_surfaces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 24; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, i % 6 ? 3 : 8);
        g_autoptr(GPtrArray) meshes = mesh_all(surface, 0.02);
        for (guint m = 0; m < meshes->len; m++) {
            const BtMesh *mesh = meshes->pdata[m];
            g_assert_cmpfloat(mesh->deviation, <=, 0.02);
            int triangle = g_rand_int_range(rand, 0, mesh->n_triangles);
            check_within(mesh, surface, triangle, rand);
            const BtVertex *vertex = corner(mesh, triangle, 0);
            check_point(vertex->point, bt_surface_point(surface, vertex->uv.x, vertex->uv.y), 1e-12);
        }
    }
}

static void test_sphere(void)
{
    g_autoptr(BtSurface) unit = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    for (int p = 0; p < N_PLACEMENTS; p++) {
        BtAffine map = known_placement(p);
        double radius = bt_affine_uniform_scale(&map);
        BtVec3 center = bt_affine_point(&map, bt_vec3(0, 0, 0));
        g_autoptr(BtSurface) sphere = bt_surface_transform(unit, &map);
        g_autoptr(GPtrArray) meshes = mesh_all(sphere, 0.005 * radius);
        check_closed(meshes);
        for (guint m = 0; m < meshes->len; m++) {
            const BtMesh *mesh = meshes->pdata[m];
            g_assert_cmpfloat(mesh->deviation, <=, 0.005 * radius);
            for (int i = 0; i < 3 * mesh->n_triangles; i++) {
                const BtVertex *vertex = corner(mesh, i / 3, i);
                check_point(vertex->normal, bt_vec3_unit(bt_vec3_sub(vertex->point, center)), 1e-8);
                BtVec3 middle = bt_vec3_lerp(vertex->point, corner(mesh, i / 3, i + 1)->point, 0.5);
                g_assert_cmpfloat(radius - bt_vec3_distance(middle, center), <=, mesh->deviation);
            }
        }
    }
}

/* The volume is right only if the triangles wind anticlockwise, and each crease keeps the normals of its
 * side. */
static void test_cylinder(void)
{
    g_autoptr(BtCurve) profile = known_polyline(4, (BtVec3[]){{0, 0}, {1, 0}, {1, 100}, {0, 100}});
    g_autoptr(BtSurface) cylinder = known_revolution(profile);
    g_autoptr(GPtrArray) meshes = mesh_all(cylinder, 0.001);
    double volume = 0;
    for (guint m = 0; m < meshes->len; m++) {
        const BtMesh *mesh = meshes->pdata[m];
        g_assert_cmpint(mesh->n_triangles, <, 100);
        for (int i = 0; i < mesh->n_triangles; i++) {
            BtVec3 across = bt_vec3_cross(corner(mesh, i, 1)->point, corner(mesh, i, 2)->point);
            volume += bt_vec3_dot(corner(mesh, i, 0)->point, across) / 6;
            check_near(corner(mesh, i, 0)->normal.y, (int)(m % 3) - 1, 1e-12);
        }
    }
    check_near(volume / 100, G_PI, 2 * G_PI * 0.001);
}

static void test_periodic_seams(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int found = 0; found < 8;) {
        g_autoptr(BtSurface) surface = random_surface(rand, 4);
        const BtBasis *basis = surface->basis;
        /* With two points a loop doubles back on itself. */
        if (basis[BT_U].periodic && basis[BT_V].periodic && MIN(basis[BT_U].count, basis[BT_V].count) > 2) {
            g_autoptr(GPtrArray) meshes = mesh_all(surface, 0.05);
            check_closed(meshes);
            found++;
        }
    }
}

/* Two patches with the same border, run opposite ways, of which one bulges far more. */
static void test_unlike_neighbours(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    BtVec3 points[16];
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            points[i * 4 + j] = bt_vec3_add_scaled(bt_vec3(i, j, 0), random_point(rand), 0.3);
    g_autoptr(BtSurface) top = known_patch(4, 4, points);
    points[5].z = points[10].z = -9;
    g_autoptr(BtSurface) bulging = known_patch(4, 4, points);
    g_autoptr(BtSurface) bottom = bt_surface_reverse(bulging, BT_U);
    g_autoptr(GPtrArray) meshes = mesh_all(top, 0.01);
    g_ptr_array_extend_and_steal(meshes, mesh_all(bottom, 0.01));
    check_closed(meshes);
}

static void test_flatten(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int i = 0; i < 60; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 4 ? 4 : BT_MAX_DEGREE);
        g_autoptr(GArray) list = bt_curve_flatten(curve, 1e-3);
        const BtCurveSample *samples = (BtCurveSample *)list->data;
        g_assert_cmpfloat(samples[0].t, ==, bt_basis_domain(&curve->basis).min);
        g_assert_cmpfloat(samples[list->len - 1].t, ==, bt_basis_domain(&curve->basis).max);
        for (guint k = 1; k < list->len; k++) {
            BtInterval step = {samples[k - 1].t, samples[k].t};
            g_assert_cmpfloat(step.min, <, step.max);
            g_assert_cmpfloat(step.max, <=,
                              curve->basis.knots[bt_basis_find_span(&curve->basis, step.min) + 1]);
            check_point(samples[k].point, bt_curve_point(curve, step.max), 1e-12);
            g_autoptr(BtCurve) chord = known_polyline(2, (BtVec3[]){samples[k - 1].point, samples[k].point});
            BtVec3 between = bt_curve_point(curve, bt_interval_at(step, g_rand_double(rand)));
            g_assert_cmpfloat(bt_curve_closest(chord, between).distance, <=, 1e-3);
        }
    }
}

static void test_tiny_tolerance(void)
{
    g_autoptr(BtCurve) arc = known_arc();
    g_autoptr(GArray) samples = bt_curve_flatten(arc, 0);
    g_assert_cmpuint(samples->len, <, 40000);
    g_autoptr(BtSurface) dome = known_revolution(arc);
    g_autoptr(BtMesh) mesh = bt_surface_mesh_span(dome, 2, 2, 0);
    g_assert_cmpint(mesh->n_triangles, <, 140000);
    g_assert_cmpfloat(mesh->deviation, <, 1e-4);
}

/* Nothing sensible can be computed from these, but every subdivision must still end. */
static void test_overflow(void)
{
    static const double sizes[] = {1e308, 1e200, 1e-200, 1e-320};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        double size = i % 2 ? sizes[i / 2] : 3, weight = i % 2 ? 1 : sizes[i / 2];
        g_autoptr(BtCurve) curve = known_bezier(3, (BtVec3[]){{size, 0}, {-size, size}, {0, -size}},
                                                (double[]){weight, weight, weight / 2});
        g_autoptr(BtSurface) surface = known_revolution(curve);
        g_autoptr(GArray) samples = bt_curve_flatten(curve, 1);
        g_autoptr(BtMesh) mesh = bt_surface_mesh_span(surface, 2, 2, 1);
        g_assert_cmpuint(samples->len, <, 70000);
        g_assert_cmpint(mesh->n_triangles, <, 140000);
        g_assert_false(bt_curve_length(curve) < 0);
        g_assert_false(bt_surface_closest(surface, bt_vec3(1, 2, 3)).distance < 0);
        g_assert_false(bt_box_size(bt_surface_bounds(surface)) < 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mesh/random-surfaces", test_random_surfaces);
    g_test_add_func("/mesh/sphere", test_sphere);
    g_test_add_func("/mesh/cylinder", test_cylinder);
    g_test_add_func("/mesh/periodic-seams", test_periodic_seams);
    g_test_add_func("/mesh/unlike-neighbours", test_unlike_neighbours);
    g_test_add_func("/mesh/flatten", test_flatten);
    g_test_add_func("/mesh/tiny-tolerance", test_tiny_tolerance);
    g_test_add_func("/mesh/overflow", test_overflow);
    return g_test_run();
}

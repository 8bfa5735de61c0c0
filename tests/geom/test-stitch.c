#include "geom/stitch.h"

#include "geom/closest.h"
#include "geom/error.h"
#include "geom/faces.h"
#include "geom/known-splines.h"
#include "geom/measure.h"
#include "geom/random-splines.h"
#include "geom/volume.h"

typedef struct {
    int open;    /* edges with no partner */
    int crowded; /* edges that run the same way twice */
    int euler;
    double area, volume;
} Summary;

static BtVec3 corner_of(const BtStitched *mesh, int triangle, int corner)
{
    return mesh->places[mesh->stitches[mesh->triangles[3 * triangle + corner % 3]].place];
}

static int compare_keys(const gint64 *a, const gint64 *b)
{
    return (*a > *b) - (*a < *b);
}

static Summary summarise(const BtStitched *mesh)
{
    Summary summary = {0};
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(gint64));
    for (int t = 0; t < mesh->n_triangles; t++) {
        BtVec3 a = corner_of(mesh, t, 0);
        BtVec3 normal =
            bt_vec3_cross(bt_vec3_sub(corner_of(mesh, t, 1), a), bt_vec3_sub(corner_of(mesh, t, 2), a));
        g_assert_cmpfloat(bt_vec3_length(normal), >, 0);
        summary.area += bt_vec3_length(normal) / 2;
        summary.volume += bt_vec3_dot(bt_vec3_sub(a, mesh->places[0]), normal) / 6;
        for (int k = 0; k < 3; k++) {
            gint64 key = (gint64)mesh->stitches[mesh->triangles[3 * t + k]].place * mesh->n_places +
                         mesh->stitches[mesh->triangles[3 * t + (k + 1) % 3]].place;
            g_array_append_val(edges, key);
        }
    }
    g_array_sort(edges, (GCompareFunc)compare_keys);
    const gint64 *keys = (const gint64 *)edges->data;
    for (guint i = 0; i < edges->len; i++) {
        gint64 back = keys[i] % mesh->n_places * mesh->n_places + keys[i] / mesh->n_places;
        summary.open += !g_array_binary_search(edges, &back, (GCompareFunc)compare_keys, NULL);
        summary.crowded += i > 0 && keys[i] == keys[i - 1];
    }
    summary.euler = mesh->n_places - ((int)edges->len + summary.open) / 2 + mesh->n_triangles;
    return summary;
}

/* The true distance of random points of the triangles. */
static void check_deviation(const BtStitched *mesh, const BtJoins *joins, double tolerance, int samples)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(mesh->n_triangles);
    for (int i = 0; i < samples; i++) {
        int t = g_rand_int_range(rand, 0, mesh->n_triangles), face = 0;
        while (mesh->first_triangles[face + 1] <= t)
            face++;
        BtVec3 on_side = bt_vec3_lerp(corner_of(mesh, t, i), corner_of(mesh, t, i + 1),
                                      g_rand_double_range(rand, 0.3, 0.7));
        BtVec3 point =
            bt_vec3_lerp(on_side, corner_of(mesh, t, i + 2), i % 2 * g_rand_double_range(rand, 0, 0.5));
        g_assert_cmpfloat(bt_surface_closest(joins->faces[face].surface, point).distance, <=, tolerance);
    }
}

/* At every placement, and at tolerances from fine to larger than the model. */
static void check_solid(const GArray *faces, double volume, int euler)
{
    static const double tolerances[] = {0.002, 0.03, 100};
    for (int i = 0; i < N_PLACEMENTS * (int)G_N_ELEMENTS(tolerances); i++) {
        BtAffine map = known_placement(i % N_PLACEMENTS);
        double scale = bt_affine_uniform_scale(&map), tolerance = tolerances[i / N_PLACEMENTS] * scale;
        g_autoptr(GArray) placed = faces_placed(faces, &map);
        g_autoptr(BtJoins) joins = bt_joins_new((BtFace *)placed->data, (int)placed->len, 1e-6 * scale);
        g_autofree bool *flipped = g_new0(bool, placed->len);
        g_assert_true(bt_joins_orient(joins, flipped));
        check_near(bt_joins_solid(joins, flipped).volume / pow(scale, 3), volume, 1e-6 * volume);
        g_autoptr(BtStitched) mesh = bt_stitched_new(joins, flipped, tolerance, NULL);
        Summary summary = summarise(mesh);
        g_assert_cmpint(summary.open, ==, 0);
        g_assert_cmpint(summary.crowded, ==, 0);
        g_assert_cmpint(summary.euler, ==, euler);
        g_assert_cmpfloat(summary.volume, >, 0);
        check_near(summary.volume, volume * pow(scale, 3), summary.area * tolerance);
        g_assert_cmpfloat(mesh->deviation, <=, tolerance);
        check_deviation(mesh, joins, tolerance, 10);
    }
}

static void check_single(BtSurface *surface, double volume, int euler)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add(faces, surface, false);
    check_solid(faces, volume, euler);
}

static BtSurface *revolved_polyline(int count, const BtVec3 *points)
{
    g_autoptr(BtCurve) profile = known_polyline(count, points);
    return known_revolution(profile);
}

static void test_poles_and_seams(void)
{
    check_single(bt_surface_new_sphere(bt_vec3(1, 2, 3), 1), 4 * G_PI / 3, 2);
    check_single(known_torus(1.5, 0.5), 0.75 * G_PI * G_PI, 0);
    check_single(revolved_polyline(3, (BtVec3[]){{0, 0}, {10, 0}, {0, 20}}), 2000 * G_PI / 3, 2);
    /* A repeated point makes a span of no area. */
    check_single(revolved_polyline(5, (BtVec3[]){{0, 0}, {1, 0}, {1, 0}, {1, 2}, {0, 2}}), 2 * G_PI, 2);
}

static void test_edges_meeting_in_part(void)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add_cube(faces, bt_vec3(0, 0, 0), 1, false);
    g_array_remove_index(faces, 5);
    faces_add(faces, known_rectangle(bt_vec3(0, 0, 1), bt_vec3(0.98, 0, 0), bt_vec3(0, 1, 0)), false);
    faces_add(faces, known_rectangle(bt_vec3(1, 0, 1), bt_vec3(-0.02, 0, 0), bt_vec3(0, 1, 0)), false);
    check_solid(faces, 1, 2);
}

/* The caps' circles start at another place than the walls', and have other knots. */
static void test_trimmed_caps(void)
{
    const double inner = 0.4;
    g_autoptr(GArray) faces = faces_new();
    faces_add(faces, revolved_polyline(2, (BtVec3[]){{1, 0}, {1, 3}}), false);
    faces_add(faces, revolved_polyline(2, (BtVec3[]){{inner, 3}, {inner, 0}}), false);
    for (int end = 0; end < 2; end++) {
        BtVec3 u = {4 * cos(end + 0.3), 0, 4 * sin(end + 0.3)}, v = {-u.z, 0, u.x}, middle = {0.5, 0.5};
        BtVec3 corner = bt_vec3_add_scaled(bt_vec3(0, 3 * end, 0), bt_vec3_add(u, v), -0.5);
        faces_add_trimmed(faces, known_rectangle(corner, u, v),
                          trim_of(known_circle(middle, 0.25), known_circle(middle, inner / 4), NULL));
    }
    check_solid(faces, 3 * G_PI * (1 - inner * inner), 0);
}

/* Each half would cut the corners by the same edges. */
static void test_pillow(void)
{
    g_autoptr(GArray) faces = faces_new();
    for (int side = -1; side <= 1; side += 2) {
        BtVec3 points[9];
        for (int i = 0; i < 9; i++)
            points[i] = bt_vec3(floor(i / 3.0), i % 3, i == 4 ? 0.1 * side : 0);
        faces_add(faces, bt_surface_new((BtBasis[]){{2, 3}, {2, 3}}, points, NULL), false);
    }
    check_solid(faces, 2 * 4 * 0.1 / 9, 2);
}

/* The walls are thinner than the tolerance, so the steps of the two circles would cross. */
static void test_thin_ring(void)
{
    g_autoptr(GArray) faces = faces_new();
    BtAffine turn = bt_affine_rotation(bt_vec3(0.5, 0.5, 0), bt_vec3(0, 0, 1), 17);
    g_autoptr(BtCurve) inner = known_circle(bt_vec3(0.5, 0.5, 0), 0.399);
    faces_add_trimmed(
        faces, known_rectangle(bt_vec3(0, 0, 0), bt_vec3(1, 0, 0), bt_vec3(0, 1, 0)),
        trim_of(known_circle(bt_vec3(0.5, 0.5, 0), 0.4), bt_curve_transform(inner, &turn), NULL));
    g_autoptr(BtJoins) joins = bt_joins_new((BtFace *)faces->data, 1, 1e-6);
    g_autoptr(BtStitched) mesh = bt_stitched_new(joins, NULL, 0.05, NULL);
    Summary summary = summarise(mesh);
    g_assert_cmpint(summary.euler, ==, 0);
    g_assert_cmpint(summary.open, ==, mesh->n_places);
    check_near(summary.area, G_PI * (0.16 - 0.399 * 0.399), 2e-4);
}

/* A closed curve that every ray from the domain's middle meets once. */
static BtCurve *random_loop(GRand *rand, const BtSurface *surface)
{
    BtVec3 points[9];
    for (int i = 0; i < 9; i++) {
        double reach = g_rand_double_range(rand, 0.1, 0.5), angle = 2 * G_PI * i / 9;
        points[i] =
            bt_vec3(bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), 0.5 + reach * cos(angle)),
                    bt_interval_at(bt_basis_domain(&surface->basis[BT_V]), 0.5 + reach * sin(angle)), 0);
    }
    return bt_curve_new(&(BtBasis){g_rand_int_range(rand, 1, 4), 9, true}, points, NULL);
}

static BtCurve *whole_domain(const BtSurface *surface)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    return known_polyline(
        5, (BtVec3[]){{u.min, v.min}, {u.max, v.min}, {u.max, v.max}, {u.min, v.max}, {u.min, v.min}});
}

static BtSurface *random_terrain(GRand *rand)
{
    BtBasis basis[2];
    for (int d = 0; d < 2; d++) {
        int degree = g_rand_int_range(rand, 1, 5);
        basis[d] = (BtBasis){degree, degree + g_rand_int_range(rand, 1, 4)};
    }
    BtVec3 points[49];
    double weights[49];
    for (int i = 0; i < basis[BT_U].count * basis[BT_V].count; i++) {
        div_t at = div(i, basis[BT_V].count);
        points[i] =
            bt_vec3_add_scaled(bt_vec3(at.quot, at.rem, g_rand_double(rand)), random_point(rand), 0.2);
        weights[i] = g_rand_double_range(rand, 0.7, 1.4);
    }
    return bt_surface_new(basis, points, weights);
}

/* An island and the hole that it leaves make up the surface again. */
static void test_random_trims(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int i = 0; i < (g_test_thorough() ? 2000 : 25); i++) {
        g_autoptr(GArray) faces = faces_new();
        g_autoptr(BtSurface) surface = random_terrain(rand);
        BtCurve *loop = random_loop(rand, surface);
        faces_add_trimmed(faces, bt_surface_ref(surface), trim_of(bt_curve_ref(loop), NULL));
        faces_add_trimmed(faces, bt_surface_ref(surface), trim_of(whole_domain(surface), loop, NULL));
        const BtFace *both = (const BtFace *)faces->data;
        double area = bt_face_area(&(BtFace){surface}),
               tolerance = pow(10, g_rand_double_range(rand, -3, -1.5));
        check_near(bt_face_area(&both[0]) + bt_face_area(&both[1]), area, 1e-6 * area);

        g_autoptr(BtJoins) joins = bt_joins_new(both, 2, 1e-6);
        g_autoptr(BtStitched) mesh = bt_stitched_new(joins, NULL, tolerance, NULL);
        Summary summary = summarise(mesh);
        g_assert_cmpint(summary.crowded, ==, 0);
        g_assert_cmpint(summary.euler, ==, 1);
        check_near(summary.area, area, 4 * tolerance * area);
        check_deviation(mesh, joins, tolerance, 30);
    }
}

/* These fold and pass through themselves. */
static void test_random_surfaces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int i = 0; i < (g_test_thorough() ? 1000 : 15); i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, 4);
        BtFace face = {surface};
        g_autoptr(BtJoins) joins = bt_joins_new(&face, 1, 1e-6);
        g_autoptr(BtStitched) mesh = bt_stitched_new(joins, NULL, 0.01, NULL);
        if (surface->basis[BT_U].periodic && surface->basis[BT_V].periodic)
            g_assert_cmpint(summarise(mesh).open, ==, 0);
        check_deviation(mesh, joins, 0.01, 20);
    }
}

static void test_uneven_weights(void)
{
    const BtVec3 points[] = {{0, 0},    {0, 50},  {0, 100},  {50, 0},   {50, 50, 30},
                             {50, 100}, {100, 0}, {100, 50}, {100, 100}};
    g_autoptr(BtSurface) peak =
        bt_surface_new((BtBasis[]){{2, 3}, {2, 3}}, points, (double[]){1, 1, 1, 1, 1e4, 1, 0.01, 1, 1});
    const BtFace face = {peak};
    g_autoptr(BtJoins) joins = bt_joins_new(&face, 1, 1e-4);
    g_autoptr(BtStitched) mesh = bt_stitched_new(joins, NULL, 0.04, NULL);
    check_deviation(mesh, joins, 0.04, 500);
}

static void test_adaptive(void)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add_cube(faces, bt_vec3(0, 0, 0), 1, false);
    faces_add(faces, revolved_polyline(2, (BtVec3[]){{1, 5}, {1, 1000}}), false);
    g_autoptr(BtJoins) joins = bt_joins_new((BtFace *)faces->data, 7, 1e-6);
    g_autoptr(BtStitched) mesh = bt_stitched_new(joins, NULL, 1e-3, NULL);
    g_assert_cmpint(mesh->first_triangles[6], ==, 12);
    /* A circle needs π / acos(1 − tolerance) chords, which is 71. */
    g_assert_cmpint(mesh->n_triangles - 12, >=, 2 * 71);
    g_assert_cmpint(mesh->n_triangles - 12, <=, 3 * 71);
}

static void test_limits(void)
{
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    BtFace face = {sphere};
    g_autoptr(BtJoins) joins = bt_joins_new(&face, 1, 1e-6);
    for (int i = 0; i < 2; i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(bt_stitched_new(joins, NULL, i ? 1e-300 : 1e-7, &error));
        g_assert_error(error, BT_ERROR, BT_ERROR_INVALID);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stitch/poles-and-seams", test_poles_and_seams);
    g_test_add_func("/stitch/edges-meeting-in-part", test_edges_meeting_in_part);
    g_test_add_func("/stitch/trimmed-caps", test_trimmed_caps);
    g_test_add_func("/stitch/pillow", test_pillow);
    g_test_add_func("/stitch/thin-ring", test_thin_ring);
    g_test_add_func("/stitch/uneven-weights", test_uneven_weights);
    g_test_add_func("/stitch/adaptive", test_adaptive);
    g_test_add_func("/stitch/limits", test_limits);
    g_test_add_func("/stitch/random-trims", test_random_trims);
    g_test_add_func("/stitch/random-surfaces", test_random_surfaces);
    return g_test_run();
}

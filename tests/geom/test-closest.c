#include "geom/closest.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static void test_torus(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) torus = known_torus(3, 1);
    for (int i = 0; i < 100; i++) {
        BtAffine map = known_placement(i % N_PLACEMENTS);
        g_autoptr(BtSurface) placed = bt_surface_transform(torus, &map);
        BtVec3 to = bt_vec3_scale(random_point(rand), 5);
        BtVec3 core = bt_vec3_scale(bt_vec3_unit(bt_vec3(to.x, 0, to.z)), 3);
        BtVec3 expected = bt_vec3_add(core, bt_vec3_unit(bt_vec3_sub(to, core)));
        BtClosest closest = bt_surface_closest(placed, bt_affine_point(&map, to));
        check_point(bt_surface_point(torus, closest.u, closest.v), expected, 1e-8);
        check_near(closest.distance / bt_affine_uniform_scale(&map), bt_vec3_distance(to, expected), 1e-9);
    }
}

static void test_many_equally_near(void)
{
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(1, 2, 3), 2);
    check_near(bt_surface_closest(sphere, bt_vec3(1, 2, 3)).distance, 2, 1e-14);
    check_point(bt_surface_closest(sphere, bt_vec3(1, 2, 9)).point, bt_vec3(1, 2, 5), 1e-12);
    g_autoptr(BtSurface) torus = known_torus(3, 1);
    check_near(bt_surface_closest(torus, bt_vec3(0, 4, 0)).distance, 4, 1e-13);
}

static void test_beyond_the_end(void)
{
    g_autoptr(BtCurve) arc = known_arc();
    BtClosest closest = bt_curve_closest(arc, bt_vec3(-3, 5, 0));
    g_assert_cmpfloat(closest.u, ==, 1);
    g_assert_cmpfloat(closest.distance, ==, 5);
    check_near(bt_curve_closest(arc, bt_vec3(3, 4, 1)).u, 0.5, 1e-14);
}

static void test_random_curves(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 100; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 4 ? 4 : BT_MAX_DEGREE);
        BtVec3 to = random_point(rand);
        BtClosest closest = bt_curve_closest(curve, to);
        check_near(bt_vec3_distance(bt_curve_point(curve, closest.u), to), closest.distance, 1e-13);
        for (int k = 0; k <= 500; k++)
            g_assert_cmpfloat(bt_vec3_distance(curve_point_at_fraction(curve, k / 500.0), to), >,
                              closest.distance - 1e-13);
        g_assert_cmpfloat(bt_curve_closest(curve, curve_point_at_fraction(curve, 0.37)).distance, <, 1e-12);
    }
}

static void test_random_surfaces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int i = 0; i < 40; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, i % 10 ? 4 : 16);
        BtVec3 to = random_point(rand);
        BtClosest closest = bt_surface_closest(surface, to);
        check_near(bt_vec3_distance(bt_surface_point(surface, closest.u, closest.v), to), closest.distance,
                   1e-13);
        for (int a = 0; a <= 40; a++)
            for (int b = 0; b <= 40; b++)
                g_assert_cmpfloat(
                    bt_vec3_distance(surface_point_at_fractions(surface, a / 40.0, b / 40.0), to), >,
                    closest.distance - 1e-13);
        g_assert_cmpfloat(
            bt_surface_closest(surface, surface_point_at_fractions(surface, 0.37, 0.81)).distance, <, 1e-12);
    }
}

/* Gentle bumps, over which most answers are proved by convexity. */
static BtSurface *bumpy_sheet(GRand *rand)
{
    BtVec3 points[8 * 8];
    double weights[8 * 8];
    for (int i = 0; i < 8 * 8; i++) {
        BtVec3 level = {floor(i / 8.0) / 4 - 1, i % 8 / 4.0 - 1, 0};
        points[i] = bt_vec3_add_scaled(level, random_point(rand), 0.15);
        weights[i] = g_rand_double_range(rand, 0.5, 2);
    }
    return bt_surface_new((BtBasis[]){{3, 8}, {3, 8}}, points, weights);
}

/* A projector's boxes change with each question, and its answers must not. */
static void test_projector(void)
{
    enum {
        STEPS = 100
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autofree BtVec3 *samples = g_new(BtVec3, (STEPS + 1) * (STEPS + 1));
    for (int i = 0; i < 12; i++) {
        g_autoptr(BtSurface) surface = i % 2 ? bumpy_sheet(rand) : random_surface(rand, 4);
        g_autoptr(BtProjector) projector = bt_projector_new(surface);
        for (int a = 0; a <= STEPS; a++)
            for (int b = 0; b <= STEPS; b++)
                samples[a * (STEPS + 1) + b] =
                    surface_point_at_fractions(surface, (double)a / STEPS, (double)b / STEPS);
        for (int question = 0; question < 60; question++) {
            BtVec3 to = random_point(rand);
            double least = INFINITY, found = bt_projector_find(projector, to).distance;
            for (int k = 0; k < (STEPS + 1) * (STEPS + 1); k++)
                least = fmin(least, bt_vec3_distance(samples[k], to));
            g_assert_cmpfloat(found, <, least + 1e-13);
            check_near(found, bt_surface_closest(surface, to).distance, 1e-13);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/closest/torus", test_torus);
    g_test_add_func("/closest/many-equally-near", test_many_equally_near);
    g_test_add_func("/closest/beyond-the-end", test_beyond_the_end);
    g_test_add_func("/closest/random-curves", test_random_curves);
    g_test_add_func("/closest/random-surfaces", test_random_surfaces);
    g_test_add_func("/closest/projector", test_projector);
    return g_test_run();
}

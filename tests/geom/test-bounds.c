#include "geom/bounds.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static void check_box(BtBox got, BtBox expected, double tolerance)
{
    check_point(got.min, expected.min, tolerance);
    check_point(got.max, expected.max, tolerance);
}

static void test_cubic(void)
{
    g_autoptr(BtCurve) curve = known_bezier(4, (BtVec3[]){{0, 0}, {1, 3}, {2, -3}, {3, 0}}, NULL);
    check_box(bt_curve_bounds(curve), (BtBox){{0, -sqrt(0.75)}, {3, sqrt(0.75)}}, 1e-10);
}

static void test_placed_torus(void)
{
    g_autoptr(BtSurface) torus = known_torus(3, 1);
    check_box(bt_surface_bounds(torus), (BtBox){{-4, -1, -4}, {4, 1, 4}}, 1e-14);
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i);
        g_autoptr(BtSurface) placed = bt_surface_transform(torus, &map);
        double scale = bt_affine_uniform_scale(&map);
        BtVec3 axis = bt_affine_normal(&map, bt_vec3(0, 1, 0)),
               center = bt_affine_point(&map, bt_vec3(0, 0, 0));
        BtVec3 reach = {1 + 3 * hypot(axis.y, axis.z), 1 + 3 * hypot(axis.x, axis.z),
                        1 + 3 * hypot(axis.x, axis.y)};
        BtBox expected = {bt_vec3_add_scaled(center, reach, -scale),
                          bt_vec3_add_scaled(center, reach, scale)};
        check_box(bt_surface_bounds(placed), expected, 1e-9 * scale);
    }
}

/* z = −(u − v − 0.3)² is highest along a whole line that follows neither u nor v. */
static void test_slanting_ridge(void)
{
    BtVec3 points[9];
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            double u = i / 2.0, v = j / 2.0;
            points[i * 3 + j] = bt_vec3(u, v, 2 * u * v + 0.6 * (u - v) - 0.09 - (i == 2) - (j == 2));
        }
    }
    g_autoptr(BtSurface) ridge = known_patch(3, 3, points);
    check_box(bt_surface_bounds(ridge), (BtBox){{0, 0, -1.69}, {1, 1, 0}}, 1e-10);
}

static void test_dense_samples(void)
{
    enum {
        STEPS = 60
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 40; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 2 ? 4 : BT_MAX_DEGREE);
        g_autoptr(BtSurface) surface = random_surface(rand, 5);
        BtBox bounds[2] = {bt_curve_bounds(curve), bt_surface_bounds(surface)};
        BtBox sampled[2] = {bt_box_empty(), bt_box_empty()};
        for (int a = 0; a <= STEPS; a++) {
            for (int b = 0; b <= STEPS; b++) {
                double s = (double)a / STEPS, t = (double)b / STEPS;
                sampled[0] = bt_box_add(sampled[0], curve_point_at_fraction(curve, (a + t) / (STEPS + 1)));
                sampled[1] = bt_box_add(sampled[1], surface_point_at_fractions(surface, s, t));
            }
        }
        for (int k = 0; k < 2; k++) {
            check_box(bt_box_union(bounds[k], sampled[k]), bounds[k], 1e-10);
            check_box(bounds[k], sampled[k], k == 0 ? 0.01 : 0.3);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bounds/cubic", test_cubic);
    g_test_add_func("/bounds/placed-torus", test_placed_torus);
    g_test_add_func("/bounds/slanting-ridge", test_slanting_ridge);
    g_test_add_func("/bounds/dense-samples", test_dense_samples);
    return g_test_run();
}

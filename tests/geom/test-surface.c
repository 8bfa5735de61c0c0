#include "geom/surface.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static void test_messages(void)
{
    g_autoptr(GError) few = NULL;
    g_autoptr(GError) negative = NULL;
    g_assert_false(bt_surface_check((BtBasis[]){{1, 2}, {3, 2}}, (int[]){0, 0}, NULL, &few));
    g_assert_true(g_str_has_prefix(few->message, "along v: degree 3 needs at least 4 points"));
    g_assert_false(bt_surface_check((BtBasis[]){{1, 2}, {1, 3}}, (int[]){0, 0}, (double[]){1, 1, 1, 1, 1, -2},
                                    &negative));
    g_assert_true(g_str_has_prefix(negative->message, "weight [1][2] is -2"));
}

static void test_matches_textbook(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, i % 4 ? 4 : BT_MAX_DEGREE);
        double at[2];
        for (int d = 0; d < 2; d++)
            at[d] = random_parameter(rand, &surface->basis[d]);
        BtVec3 expected = textbook_surface_point(surface, at[BT_U], at[BT_V]);
        check_point(bt_surface_point(surface, at[BT_U], at[BT_V]), expected, 1e-13);

        BtDirection fixed = i % 3 ? BT_U : BT_V;
        g_autoptr(BtCurve) isocurve = bt_surface_isocurve(surface, fixed, at[fixed]);
        check_point(bt_curve_point(isocurve, at[1 - fixed]), expected, 1e-13);

        g_autoptr(BtSurface) reversed = bt_surface_reverse(surface, fixed);
        BtInterval domain = bt_basis_domain(&surface->basis[fixed]);
        at[fixed] = domain.min + domain.max - at[fixed];
        check_point(bt_surface_point(reversed, at[BT_U], at[BT_V]), expected, 1e-12);
    }
}

static void test_derivatives(void)
{
    enum {
        ORDER = 3,
        ROW = ORDER + 1
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, 5);
        double u = random_parameter(rand, &surface->basis[BT_U]),
               v = random_parameter(rand, &surface->basis[BT_V]);
        BtVec2 step = i % 2 ? bt_vec2(1e-7, 0) : bt_vec2(0, 1e-7);
        BtVec3 here[ROW * ROW], before[ROW * ROW], after[ROW * ROW];
        bt_surface_derivatives(surface, u, v, ORDER, here);
        bt_surface_derivatives(surface, u - step.x, v - step.y, ORDER, before);
        bt_surface_derivatives(surface, u + step.x, v + step.y, ORDER, after);
        for (int k = 0; k < ORDER; k++) {
            for (int index = k * ROW; index < k * ROW + ORDER - k; index++) {
                BtVec3 got = here[index + (i % 2 ? ROW : 1)];
                check_point(got, bt_vec3_scale(bt_vec3_sub(after[index], before[index]), 0.5e7),
                            1e-5 * (1 + bt_vec3_length(got)));
            }
        }
    }
}

static void test_sphere(void)
{
    static const double latitudes[] = {0, 1e-14, 1e-9, 1e-6, 1e-3, 0.3, 0.5, 1 - 1e-12, 1};
    g_autoptr(BtSurface) unit = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    check_point(bt_surface_point(unit, 0.25, 0.5), bt_vec3(0, 1, 0), 0);
    check_point(bt_surface_point(unit, 0.1, 0), bt_vec3(0, 0, -1), 0);
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i);
        double radius = bt_affine_uniform_scale(&map), accuracy = i == N_PLACEMENTS - 1 ? 1e-3 : 1e-7;
        g_autoptr(BtSurface) sphere = bt_surface_transform(unit, &map);
        for (size_t k = 0; k < 11 * G_N_ELEMENTS(latitudes); k++) {
            double u = (double)(k % 11) / 10, v = latitudes[k / 11];
            BtVec3 outward = bt_surface_point(unit, u, v);
            check_near(bt_vec3_length(outward), 1, 1e-15);
            check_point(bt_surface_normal(sphere, u, v), bt_affine_normal(&map, outward), 1e-8);
            /* Far from the origin, rounding the points leaves a slight cone at each pole. */
            BtSurfaceCurvature curvature = bt_surface_curvature(sphere, u, v);
            check_near(curvature.gaussian * radius * radius, 1,
                       v == 0 || v == 1 ? MIN(accuracy, 2e-6) : accuracy);
            check_near(curvature.mean * radius, -1, accuracy);
        }
    }
}

static void test_torus_curvature(void)
{
    g_autoptr(BtSurface) torus = known_torus(3, 1);
    for (int i = 0; i <= 20; i++) {
        BtVec3 point = bt_surface_point(torus, 0.7, i / 5.0);
        double reach = hypot(point.x, point.z), around = (reach - 3) / reach;
        check_near(bt_surface_curvature(torus, 0.7, i / 5.0).gaussian, around, 1e-13);
        check_near(bt_surface_curvature(torus, 0.7, i / 5.0).mean, -(1 + around) / 2, 1e-13);
    }
}

static void test_normal_at_pole(void)
{
    g_autoptr(BtCurve) arc = known_arc();
    g_autoptr(BtSurface) dome = known_revolution(arc);
    g_autoptr(BtCurve) slant = known_polyline(2, (BtVec3[]){{1, 0}, {0, 1}});
    g_autoptr(BtSurface) cone = known_revolution(slant);
    /* A pole whose points agree only up to rounding, and one that nine rows of points sit on. */
    g_autoptr(BtCurve) rough = known_bezier(3, (BtVec3[]){{1, 0}, {1, 1}, {-6e-17, 1}}, NULL);
    g_autoptr(BtSurface) rough_dome = known_revolution(rough);
    g_autoptr(BtCurve) slow = known_bezier(11, (BtVec3[11]){{1, -1}, {1, 0}}, NULL);
    g_autoptr(BtSurface) slow_dome = known_revolution(slow);
    for (int i = 0; i <= 8; i++) {
        double u = i / 2.0;
        check_point(bt_surface_normal(dome, u, 1), bt_vec3(0, 1, 0), 1e-14);
        check_point(bt_surface_normal(rough_dome, u, 1), bt_vec3(0, 1, 0), 1e-14);
        check_point(bt_surface_normal(slow_dome, u, 1), bt_vec3(0, 1, 0), 1e-14);
        check_point(bt_surface_normal(cone, u, 1), bt_surface_normal(cone, u, 0.5), 1e-14);
    }
}

static void test_normal_at_singular_corner(void)
{
    static const BtVec3 nets[][9] = {
        /* Both neighbours of the corner sit on it; all three do; its two edges leave it in one line. */
        {{0, 0}, {0, 0}, {0, 2, 1}, {0, 0}, {1, 1, 0.3}, {1, 2}, {2, 0}, {2, 1}, {2, 2}},
        {{0, 0}, {0, 0}, {0, 2, 1}, {0, 0}, {0, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}},
        {{0, 0}, {-1, 0}, {-2, 1, 1}, {1, 0}, {0, 1, 0.4}, {-1, 2}, {2, 1}, {1, 2}, {0, 3}},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(nets); k++) {
        g_autoptr(BtSurface) patch = known_patch(3, 3, nets[k]);
        BtVec3 d[4];
        bt_surface_derivatives(patch, 1e-8, 1e-8, 1, d);
        BtVec3 nearby = bt_vec3_unit(bt_vec3_cross(d[2], d[1]));
        for (int i = 0; i < N_PLACEMENTS; i++) {
            BtAffine map = known_placement(i);
            g_autoptr(BtSurface) placed = bt_surface_transform(patch, &map);
            g_autoptr(BtSurface) reversed = bt_surface_reverse(placed, BT_V);
            BtVec3 expected = bt_affine_normal(&map, nearby);
            check_point(bt_surface_normal(placed, 0, 0), expected, 1e-6);
            check_point(bt_surface_normal(reversed, 0, 1), bt_vec3_scale(expected, -1), 1e-6);
        }
    }
}

static void test_no_area(void)
{
    g_autoptr(BtSurface) line = known_patch(2, 2, (BtVec3[]){{0, 0}, {0.1, 0.3}, {0.2, 0.6}, {0.7, 2.1}});
    check_point(bt_surface_normal(line, 0.3, 0.6), bt_vec3(0, 0, 0), 0);
    g_assert_true(isfinite(bt_surface_curvature(line, 0.3, 0.6).mean));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/surface/messages", test_messages);
    g_test_add_func("/surface/matches-textbook", test_matches_textbook);
    g_test_add_func("/surface/derivatives", test_derivatives);
    g_test_add_func("/surface/sphere", test_sphere);
    g_test_add_func("/surface/torus-curvature", test_torus_curvature);
    g_test_add_func("/surface/normal-at-pole", test_normal_at_pole);
    g_test_add_func("/surface/normal-at-singular-corner", test_normal_at_singular_corner);
    g_test_add_func("/surface/no-area", test_no_area);
    return g_test_run();
}

#include "geom/curve.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static void test_bezier(void)
{
    g_autoptr(BtCurve) curve =
        known_bezier(6, (BtVec3[]){{0, 0}, {1, 3}, {4, 3}, {6, 0}, {7, 2.5}, {10, 6}}, NULL);
    check_point(bt_curve_point(curve, 0.5), bt_vec3(4.6875, 1.984375, 0), 1e-15);
}

static void test_end_of_domain(void)
{
    BtBasis basis = {2, 4, false, (double[]){2, 2, 2, 3, 5, 5, 5}};
    g_autoptr(BtCurve) curve =
        bt_curve_new(&basis, (BtVec3[]){{0, 0}, {1, 2}, {3, 2}, {4, 1}}, (double[]){1, 1, 1, 1});
    check_point(bt_curve_point(curve, 5), bt_vec3(4, 1, 0), 0);
    check_point(bt_curve_point(curve, 6), bt_vec3(4, 1, 0), 0);
    g_assert_null(curve->weights);
}

static void test_unclamped_loop(void)
{
    BtBasis basis = {3, 4, true, (double[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}};
    g_autoptr(BtCurve) curve = bt_curve_new(&basis, (BtVec3[]){{0, 0}, {6, 0}, {6, 6}, {0, 6}}, NULL);
    g_assert_cmpfloat(bt_basis_domain(&curve->basis).min, ==, 3);
    g_assert_cmpfloat(bt_basis_domain(&curve->basis).max, ==, 7);
    for (int t = -5; t <= 11; t += 4) {
        check_point(bt_curve_point(curve, t), bt_vec3(5, 1, 0), 1e-14);
        check_point(bt_curve_point(curve, t + 1), bt_vec3(5, 5, 0), 1e-14);
    }
}

static void test_weights_under_transform(void)
{
    g_autoptr(BtCurve) arc = known_arc();
    BtAffine move = bt_affine_translation(bt_vec3(10, 0, 0));
    g_autoptr(BtCurve) moved = bt_curve_transform(arc, &move);
    check_point(bt_curve_point(moved, 0.5), bt_vec3(10.6, 0.8, 0), 1e-14);
    g_assert_cmpmem(moved->weights, 3 * sizeof(double), arc->weights, 3 * sizeof(double));
}

static void test_bad_weight(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(bt_curve_check(&(BtBasis){2, 3}, 0, (double[]){1, 0, 1}, &error));
    g_assert_cmpstr(error->message, ==, "weight 1 is 0, but weights must be positive");
}

static void test_matches_textbook(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 600; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 2 ? 4 : BT_MAX_DEGREE);
        double t = random_parameter(rand, &curve->basis);
        check_point(bt_curve_point(curve, t), textbook_curve_point(curve, t), 1e-13);
    }
}

static void test_derivatives(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 300; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 2 ? 4 : BT_MAX_DEGREE);
        double t = random_parameter(rand, &curve->basis), h = 1e-7;
        BtVec3 here[5], before[5], after[5];
        bt_curve_derivatives(curve, t, 4, here);
        bt_curve_derivatives(curve, t - h, 4, before);
        bt_curve_derivatives(curve, t + h, 4, after);
        for (int k = 1; k <= 4; k++)
            check_point(here[k], bt_vec3_scale(bt_vec3_sub(after[k - 1], before[k - 1]), 0.5 / h),
                        1e-5 * (1 + bt_vec3_length(here[k])));
    }
}

static void test_reverse(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int i = 0; i < 300; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, 6);
        g_autoptr(BtCurve) reversed = bt_curve_reverse(curve);
        g_assert_true(bt_basis_check(&reversed->basis, bt_basis_n_knots(&reversed->basis), NULL));
        g_assert_cmpfloat(bt_basis_domain(&reversed->basis).min, ==, bt_basis_domain(&curve->basis).min);
        g_assert_cmpfloat(bt_basis_domain(&reversed->basis).max, ==, bt_basis_domain(&curve->basis).max);
        double fraction = g_rand_double(rand);
        check_point(curve_point_at_fraction(reversed, 1 - fraction), curve_point_at_fraction(curve, fraction),
                    1e-12);
    }
}

static void test_circle_curvature(void)
{
    g_autoptr(BtCurve) circle = known_circle(bt_vec3(0, 0, 0), 4);
    for (int i = 0; i <= 16; i++) {
        BtVec3 point = bt_curve_point(circle, i / 4.0);
        check_near(bt_curve_curvature(circle, i / 4.0), 0.25, 1e-14);
        check_point(bt_curve_tangent(circle, i / 4.0), bt_vec3(-point.y / 4, point.x / 4, 0), 1e-14);
    }
}

/* The parabola y = x², run through as x = t², starts at rest; its reverse ends at rest. */
static void test_zero_speed(void)
{
    g_autoptr(BtCurve) parabola =
        known_bezier(5, (BtVec3[]){{0, 0}, {0, 0}, {1.0 / 6, 0}, {0.5, 0}, {1, 1}}, NULL);
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i);
        g_autoptr(BtCurve) placed = bt_curve_transform(parabola, &map);
        g_autoptr(BtCurve) reversed = bt_curve_reverse(placed);
        BtVec3 ahead = bt_vec3_unit(bt_affine_vector(&map, bt_vec3(1, 0, 0)));
        check_point(bt_curve_tangent(placed, 0), ahead, 1e-8);
        check_point(bt_curve_tangent(reversed, 1), bt_vec3_scale(ahead, -1), 1e-8);
    }
    check_near(bt_curve_curvature(parabola, 0), 2, 1e-6);

    g_autoptr(BtCurve) dot = known_polyline(2, (BtVec3[]){{1, 2}, {1, 2}});
    check_point(bt_curve_tangent(dot, 0.5), bt_vec3(0, 0, 0), 0);
    g_assert_cmpfloat(bt_curve_curvature(dot, 0.5), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/curve/bezier", test_bezier);
    g_test_add_func("/curve/end-of-domain", test_end_of_domain);
    g_test_add_func("/curve/unclamped-loop", test_unclamped_loop);
    g_test_add_func("/curve/weights-under-transform", test_weights_under_transform);
    g_test_add_func("/curve/bad-weight", test_bad_weight);
    g_test_add_func("/curve/matches-textbook", test_matches_textbook);
    g_test_add_func("/curve/derivatives", test_derivatives);
    g_test_add_func("/curve/reverse", test_reverse);
    g_test_add_func("/curve/circle-curvature", test_circle_curvature);
    g_test_add_func("/curve/zero-speed", test_zero_speed);
    return g_test_run();
}

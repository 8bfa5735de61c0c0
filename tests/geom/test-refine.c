#include "geom/refine.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static void test_known_points(void)
{
    g_autoptr(BtCurve) curve = known_bezier(3, (BtVec3[]){{0, 0}, {4, 8}, {8, 0}}, NULL);
    g_autoptr(BtCurve) refined = bt_curve_insert_knot(curve, 0.25, 1, NULL);
    static const BtVec3 expected[] = {{0, 0}, {1, 2}, {5, 6}, {8, 0}};
    g_assert_cmpint(refined->basis.count, ==, 4);
    for (int i = 0; i < 4; i++)
        check_point(refined->points[i], expected[i], 0);
    g_assert_null(refined->weights);
}

static void test_knot_beside_knot(void)
{
    BtBasis basis = {2, 4, false, (double[]){0, 0, 0, 0.3, 1, 1, 1}};
    g_autoptr(BtCurve) curve = bt_curve_new(&basis, (BtVec3[]){{0, 0}, {1, 2}, {3, 2}, {4, 1}}, NULL);
    g_autoptr(BtCurve) refined = bt_curve_insert_knot(curve, 0.1 + 0.2, 1, NULL);
    g_assert_cmpfloat(refined->basis.knots[3], ==, 0.3);
    g_assert_cmpfloat(refined->basis.knots[4], ==, 0.3);
}

static void check_refused(double at, int times, const char *message)
{
    g_autoptr(BtCurve) arc = known_arc();
    g_autoptr(GError) error = NULL;
    g_assert_null(bt_curve_insert_knot(arc, at, times, &error));
    g_assert_cmpstr(error->message, ==, message);
}

static void test_refused(void)
{
    check_refused(1.5, 1, "1.5 is outside the domain, which runs from 0 to 1");
    check_refused(0.5, 0, "a knot must be inserted at least once, not 0 times");
    check_refused(0.5, 3, "the knot 0.5 has multiplicity 0, and 3 more would pass the degree (2)");
    check_refused(1, 1, "the knot 1 has multiplicity 3, and 1 more would pass the degree (2)");
}

static void check_same_curve(const BtCurve *refined, const BtCurve *curve)
{
    g_assert_true(bt_basis_check(&refined->basis, bt_basis_n_knots(&refined->basis), NULL));
    g_assert_true(refined->basis.periodic == curve->basis.periodic);
    for (int k = 0; k <= 20; k++) {
        double t = bt_interval_at(bt_basis_domain(&curve->basis), k / 20.0);
        check_point(bt_curve_point(refined, t), bt_curve_point(curve, t), 1e-12);
    }
}

static void test_curves_keep_shape(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 900; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 10 ? 6 : BT_MAX_DEGREE);
        const BtBasis *basis = &curve->basis;
        double knot = basis->knots[g_rand_int_range(rand, basis->degree, bt_basis_n_functions(basis) + 1)];
        double at = i % 3 ? random_parameter(rand, basis) : knot;
        int room = basis->degree;
        for (int k = 0; k < bt_basis_n_knots(basis); k++)
            room -= basis->knots[k] == at;
        if (room < 1)
            continue;
        int times = g_rand_int_range(rand, 1, room + 1);
        g_autoptr(BtCurve) refined = bt_curve_insert_knot(curve, at, times, NULL);
        g_assert_cmpint(refined->basis.count, ==, basis->count + times);
        check_same_curve(refined, curve);
    }
}

/* Here one function meets several repeats of the new knot. */
static void test_short_loop(void)
{
    g_autoptr(BtCurve) curve =
        bt_curve_new(&(BtBasis){9, 2, true}, (BtVec3[]){{0, 0}, {50, 20}}, (double[]){1, 3});
    g_autoptr(BtCurve) refined = bt_curve_insert_knot(curve, 0.7, 2, NULL);
    check_same_curve(refined, curve);
    check_point(bt_curve_point(curve, 0.2), textbook_curve_point(curve, 0.2), 1e-12);
}

static void test_surfaces_keep_shape(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, 4);
        BtDirection direction = i % 2 ? BT_U : BT_V;
        double at = random_parameter(rand, &surface->basis[direction]);
        g_autoptr(BtSurface) refined = bt_surface_insert_knot(surface, direction, at, 1, NULL);
        g_assert_cmpint(refined->basis[direction].count, ==, surface->basis[direction].count + 1);
        for (int k = 0; k <= 10; k++)
            check_point(surface_point_at_fractions(refined, k / 10.0, 1 - k / 10.0),
                        surface_point_at_fractions(surface, k / 10.0, 1 - k / 10.0), 1e-12);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/refine/known-points", test_known_points);
    g_test_add_func("/refine/knot-beside-knot", test_knot_beside_knot);
    g_test_add_func("/refine/refused", test_refused);
    g_test_add_func("/refine/curves-keep-shape", test_curves_keep_shape);
    g_test_add_func("/refine/short-loop", test_short_loop);
    g_test_add_func("/refine/surfaces-keep-shape", test_surfaces_keep_shape);
    return g_test_run();
}

#include "geom/de-boor.h"
#include "geom/net.h"
#include "geom/random-splines.h"

static void test_ends_on_the_curve(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(61);
    for (int round = 0; round < 300; round++) {
        g_autoptr(BtCurve) curve = random_curve(rand, 7);
        double t = random_parameter(rand, &curve->basis), shares[BT_MAX_DEGREE + 1], total = 0;
        g_autofree BtDeBoor *scheme = bt_de_boor_new(curve, t);
        BtVec3 point = bt_curve_point(curve, t), blend = {0};
        g_assert_cmpfloat(bt_vec3_distance(scheme->levels[scheme->degree][0].point, point), <, 1e-12);

        int first = bt_curve_shares(curve, bt_basis_find_span(&curve->basis, t), t, shares);
        for (int i = 0; i <= scheme->degree; i++) {
            blend = bt_vec3_add_scaled(blend, curve->points[bt_basis_point_of(&curve->basis, first + i)],
                                       shares[i]);
            total += shares[i];
        }
        g_assert_cmpfloat_with_epsilon(total, 1, 1e-12);
        g_assert_cmpfloat(bt_vec3_distance(blend, point), <, 1e-12);
    }
}

static void test_each_point_is_on_a_leg_of_the_level_before(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(62);
    for (int round = 0; round < 100; round++) {
        g_autoptr(BtCurve) curve = random_curve(rand, 7);
        g_autofree BtDeBoor *scheme = bt_de_boor_new(curve, random_parameter(rand, &curve->basis));
        for (int level = 1; level <= scheme->degree; level++) {
            for (int i = 0; i <= scheme->degree - level; i++) {
                BtVec3 from = scheme->levels[level - 1][i].point, to = scheme->levels[level - 1][i + 1].point,
                       point = scheme->levels[level][i].point;
                g_assert_cmpfloat_with_epsilon(bt_vec3_distance(from, point) + bt_vec3_distance(point, to),
                                               bt_vec3_distance(from, to), 1e-12);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/de-boor/ends-on-the-curve", test_ends_on_the_curve);
    g_test_add_func("/de-boor/each-point-is-on-a-leg", test_each_point_is_on_a_leg_of_the_level_before);
    return g_test_run();
}

#include "geom/clearance.h"
#include "geom/net.h"
#include "geom/random-splines.h"

#define SAMPLES 150

static double turn(BtVec3 a, BtVec3 b, BtVec3 c)
{
    return bt_vec3_cross(bt_vec3_sub(b, a), bt_vec3_sub(c, a)).z;
}

static bool polygons_cross(BtVec3 corners[2][SAMPLES + 1])
{
    for (int i = 0; i < 2 * SAMPLES; i++) {
        for (int k = i + 1; k < 2 * SAMPLES; k++) {
            const BtVec3 *a = &corners[i / SAMPLES][i % SAMPLES], *b = &corners[k / SAMPLES][k % SAMPLES];
            if (turn(a[0], a[1], b[0]) * turn(a[0], a[1], b[1]) < -1e-20 &&
                turn(b[0], b[1], a[0]) * turn(b[0], b[1], a[1]) < -1e-20)
                return true;
        }
    }
    return false;
}

static void test_against_polygons(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(76);
    int n_crossing = 0, n_clear = 0, n_rounds = 400;
    for (int round = 0; round < n_rounds; round++) {
        g_autoptr(GPtrArray) loops = bt_loops_new();
        BtVec3 corners[2][SAMPLES + 1];
        for (int i = 0; i < 2; i++) {
            BtVec3 points[5];
            double weights[5];
            for (int k = 0; k < 5; k++) {
                points[k] = bt_vec3(g_rand_double(rand) + 0.4 * i, g_rand_double(rand), 0);
                weights[k] = g_rand_double_range(rand, 0.5, 2);
            }
            g_autoptr(BtCurve) ring =
                bt_curve_new(&(BtBasis){1 + round % 3, 3 + round / 3 % 3, true}, points, weights);
            for (int k = 0; k <= SAMPLES; k++)
                corners[i][k] = bt_curve_point(ring, (double)(k % SAMPLES) / SAMPLES);
            g_ptr_array_add(loops, bt_curves_new());
            g_ptr_array_add(loops->pdata[i], g_steal_pointer(&ring));
        }
        g_autoptr(BtTrim) trim = bt_trim_new(loops);
        bool crosses = polygons_cross(corners), is_clear = bt_trim_is_clear(trim, 1e-7);
        g_assert_false(crosses && is_clear);
        n_crossing += crosses;
        n_clear += is_clear;
    }
    g_assert_cmpint(MIN(n_crossing, n_clear), >, 50);
    g_assert_cmpint(n_crossing + n_clear, >, n_rounds * 9 / 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clearance/against-polygons", test_against_polygons);
    return g_test_run();
}

#include "shade/pattern.h"

#define POINTS 20000

static const BtVec3 sharp = {0, 0, 0};

static BtVec3 random_place(GRand *rand)
{
    return bt_vec3(g_rand_double_range(rand, -50, 50), g_rand_double_range(rand, -50, 50),
                   g_rand_double_range(rand, -50, 50));
}

/* Or a surface would change its colour with distance. */
static void test_blurs_to_its_mean(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (BtPatternKind kind = BT_PATTERN_CHECKER; kind <= BT_PATTERN_MARBLE; kind++) {
        double mean = 0, least = 1, most = 0;
        for (int i = 0; i < POINTS; i++) {
            double share = bt_pattern_share(kind, random_place(rand), sharp);
            mean += share / POINTS;
            least = fmin(least, share);
            most = fmax(most, share);
        }
        g_assert_true(least >= 0 && least < 0.15 && most > 0.85 && most <= 1);
        g_assert_cmpfloat_with_epsilon(bt_pattern_share(kind, random_place(rand), bt_vec3(9, 9, 9)), mean,
                                       0.025);
    }
}

static int count_bands(BtPatternKind kind, BtVec3 way)
{
    int count = 0;
    bool dark = false;
    for (int i = 0; i < POINTS; i++) {
        double share =
            bt_pattern_share(kind, bt_vec3_add_scaled(bt_vec3(3, 0, 0), way, 200.0 * i / POINTS), sharp);
        count += !dark && share > 0.65;
        dark = share > (dark ? 0.3 : 0.65);
    }
    return count;
}

static void test_features_have_size_one(void)
{
    g_assert_cmpint(abs(count_bands(BT_PATTERN_WOOD, bt_vec3_axis(0)) - 200), <, 6);
    g_assert_cmpint(count_bands(BT_PATTERN_WOOD, bt_vec3_axis(2)), <, 20);
    /* Veins wander, so a line meets some of them more than once. */
    g_assert_cmpint(abs(count_bands(BT_PATTERN_MARBLE, bt_vec3_axis(2)) - 270), <, 70);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pattern/blurs-to-its-mean", test_blurs_to_its_mean);
    g_test_add_func("/pattern/features-have-size-one", test_features_have_size_one);
    return g_test_run();
}

#include "geom/point-tree.h"
#include "ops/driver.h"

#define ROD "curve id=a degree=1 points=[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0]]"

static void test_shares(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ROD "\ncurve id=b degree=1 points=[[0,0],[0,1]]\n"
                                                 "move-points objects=a points=0 by=0,32,0 falloff=4");
    bt_test_expect_field(scene, "a", "points", "[[0,32],[1,27],[2,16],[3,5],[4,0],[5,0]]");
    bt_test_expect_field(scene, "b", "points", "[[0,0],[0,1]]");
}

static void test_nearest_chosen_point_counts(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ROD "\nmove-points objects=a points=0,2 by=0,2,0 falloff=2");
    bt_test_expect_field(scene, "a", "points", "[[0,2],[1,1],[2,2],[3,1],[4,0],[5,0]]");
}

static void test_reaches_across_seams(void)
{
    g_autoptr(BtScene) scene = bt_test_build("surface id=a degree=1,1 points=[[[0,0],[0,9]],[[1,0],[1,9]]]\n"
                                             "surface id=b degree=1,1 points=[[[1,0],[1,9]],[[2,0],[2,9]]]\n"
                                             "surface id=c degree=1,1 points=[[[2,0],[2,9]],[[3,0],[3,9]]]\n"
                                             "move-points objects=a points=0 by=0,0,32 falloff=4 weld=true");
    bt_test_expect_field(scene, "b", "points", "[[[1,0,27],[1,9]],[[2,0,16],[2,9]]]");
    bt_test_expect_field(scene, "c", "points", "[[[2,0,16],[2,9]],[[3,0,5],[3,9]]]");
}

static void test_lands_exactly(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=1 points=[[100.1,7],[0,0]]\n"
                                             "move-points objects=a points=0 from=100.1,7 to=0.1,0.3");
    bt_test_expect_field(scene, "a", "points", "[[0.1,0.3],[0,0]]");
    bt_test_refuse(scene, "move-points objects=a points=0", "either");
    bt_test_refuse(scene, "move-points objects=a points=0 to=1,1", "either");
}

static void test_tree_against_every_point(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    BtVec3 points[301];
    for (guint i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = bt_vec3(g_rand_double(random), g_rand_double(random), i % 2);
    for (int count = 0; count < 300; count++) {
        g_autoptr(BtPointTree) tree = bt_point_tree_new(points, count);
        double least = 0.3;
        for (int i = 0; i < count; i++)
            least = fmin(least, bt_vec3_distance(points[i], points[count]));
        g_assert_cmpfloat(bt_point_tree_distance(tree, points[count], 0.3), ==, least);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/falloff/shares", test_shares);
    g_test_add_func("/falloff/nearest", test_nearest_chosen_point_counts);
    g_test_add_func("/falloff/seams", test_reaches_across_seams);
    g_test_add_func("/falloff/tree", test_tree_against_every_point);
    g_test_add_func("/move-points/lands-exactly", test_lands_exactly);
    return g_test_run();
}

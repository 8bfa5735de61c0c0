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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/falloff/shares", test_shares);
    g_test_add_func("/falloff/nearest", test_nearest_chosen_point_counts);
    g_test_add_func("/falloff/seams", test_reaches_across_seams);
    g_test_add_func("/move-points/lands-exactly", test_lands_exactly);
    return g_test_run();
}

#include "ops/driver.h"

static void test_insert_knot(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=2 points=[[0,0],[4,8],[8,0]]\n"
                                             "set objects=a transform=1,0,0,5,0,1,0,0,0,0,1,0\n"
                                             "insert-knot objects=a at=0.25");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[1,2],[5,6],[8,0]]");
    bt_test_expect_field(scene, "a", "knots", "0,0,0,0.25,1,1,1");
    bt_assert_near(bt_test_handle(scene, "a", 1), bt_vec3(6, 2, 0), 0);
    bt_test_refuse(scene, "insert-knot objects=a at=2", "object “a”");
    bt_test_refuse(scene, "insert-knot objects=a at=0.5 direction=v", "no direction v");
}

static void test_remove_knot(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=2 points=[[0,0],[4,8],[8,0]]\n"
                                             "insert-knot objects=a at=0.25\n"
                                             "remove-knot objects=a at=0.25 tolerance=0");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[4,8],[8,0]]");
    bt_test_refuse(scene, "remove-knot objects=a at=0", "no knot to remove");
    bt_test_apply(&scene, "polyline id=b points=[[0,0],[4,3],[8,0]]");
    bt_test_refuse(scene, "remove-knot objects=b at=0.5 tolerance=1", "would move by 3 mm");
}

static void test_degree_of_surface(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=2 degree=1\n"
                                             "raise-degree objects=a direction=v");
    bt_test_expect_field(scene, "a", "points", "[[[-1,-1],[-1,0],[-1,1]],[[1,-1],[1,0],[1,1]]]");
    bt_test_refuse(scene, "lower-degree objects=a", "not 0");
    bt_test_apply(&scene, "lower-degree objects=a direction=v");
    bt_test_expect_field(scene, "a", "points", "[[[-1,-1],[-1,1]],[[1,-1],[1,1]]]");
}

static void test_insert_knot_in_surface(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=3\n"
                                             "sphere id=ball center=0,0,0 radius=1\n"
                                             "insert-knot objects=a at=0.25 direction=v times=2");
    bt_test_expect_field(scene, "a", "knots", "[[0,0,0,0,1,1,1,1],[0,0,0,0,0.25,0.25,1,1,1,1]]");
    bt_test_refuse(scene, "insert-knot objects=ball at=0.3", "“ball” is not a curve or surface");
}

static void test_reverse(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=a degree=2 points=[[0,0],[1,2],[3,2],[4,1]] knots=2,2,2,3,5,5,5 weights=1,2,3,4\n"
        "bezier-patch id=b size=2 degree=1\n"
        "reverse objects=a,a\n"
        "reverse objects=b direction=v");
    bt_test_expect_field(scene, "a", "points", "[[4,1],[3,2],[1,2],[0,0]]");
    bt_test_expect_field(scene, "a", "knots", "2,2,2,4,5,5,5");
    bt_test_expect_field(scene, "a", "weights", "4,3,2,1");
    bt_test_expect_field(scene, "b", "points", "[[[-1,1],[-1,-1]],[[1,1],[1,-1]]]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/spline/insert-knot", test_insert_knot);
    g_test_add_func("/ops/spline/insert-knot-in-surface", test_insert_knot_in_surface);
    g_test_add_func("/ops/spline/remove-knot", test_remove_knot);
    g_test_add_func("/ops/spline/degree-of-surface", test_degree_of_surface);
    g_test_add_func("/ops/spline/reverse", test_reverse);
    return g_test_run();
}

#include "ops/driver.h"

static void test_ids(void)
{
    g_autoptr(BtScene) scene = bt_test_build("group\ngroup\nbezier-patch size=1");
    g_assert_cmpstr(scene->document->objects[0]->id, ==, "group");
    g_assert_cmpstr(scene->document->objects[1]->id, ==, "group2");
    g_assert_cmpstr(scene->document->objects[2]->id, ==, "surface");
    bt_test_refuse(scene, "sphere id=group2 center=0,0,0 radius=1", "already an object “group2”");
    bt_test_refuse(scene, "bezier-patch size=1 material=jade", "jade");
}

static void test_nets_face_their_view(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=top size=6,4 center=1,2,3\n"
                                             "bezier-patch id=front size=6,4 degree=2,1 plane=front\n"
                                             "bspline-surface id=right size=6,4 count=7,5 plane=right");
    bt_assert_near(bt_test_handle(scene, "top", 0), bt_vec3(-2, 0, 3), 0);
    bt_assert_near(bt_test_handle(scene, "top", 15), bt_vec3(4, 4, 3), 0);
    bt_test_expect_field(scene, "front", "points",
                         "[[[-3,0,-2],[-3,0,2]],[[0,0,-2],[0,0,2]],[[3,0,-2],[3,0,2]]]");
    bt_assert_near(bt_test_handle(scene, "right", 6), bt_vec3(0, -2, -1), 0);
    bt_assert_near(bt_surface_normal(bt_test_shape(scene, "top")->surface, 0.3, 0.6), bt_vec3(0, 0, 1),
                   1e-12);
    bt_assert_near(bt_surface_normal(bt_test_shape(scene, "front")->surface, 0.3, 0.6), bt_vec3(0, -1, 0),
                   1e-12);
    bt_assert_near(bt_surface_normal(bt_test_shape(scene, "right")->surface, 0.3, 0.6), bt_vec3(1, 0, 0),
                   1e-12);
}

static void test_net_limits(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=1 degree=32");
    g_assert_cmpint(bt_surface_n_points(bt_test_shape(scene, "a")->surface), ==, 1089);
    bt_test_refuse(scene, "bezier-patch size=1 degree=33", "from 1 to 32");
    bt_test_refuse(scene, "bezier-patch size=0", "greater than 0");
    bt_test_refuse(scene, "bspline-surface size=1 count=3", "degree 3");
    bt_test_refuse(scene, "bspline-surface size=1 count=100000", "from 2 to 2000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/add/ids", test_ids);
    g_test_add_func("/ops/add/nets-face-their-view", test_nets_face_their_view);
    g_test_add_func("/ops/add/net-limits", test_net_limits);
    return g_test_run();
}

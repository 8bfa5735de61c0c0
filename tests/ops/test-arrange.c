#include "ops/driver.h"

/* The arch spans x 0…2 and y 0…2, though its middle point is at y 4. */
#define THREE \
    "curve id=arch degree=2 points=[[0,0],[1,4],[2,0]]\n" \
    "sphere id=ball center=20,10,0 radius=3\n" \
    "curve id=bar degree=1 points=[[3,5],[7,5]]\n"

static void test_align(void)
{
    g_autoptr(BtScene) scene = bt_test_build(THREE "align objects=arch,ball,bar y=max");
    bt_assert_near(bt_test_handle(scene, "arch", 0), bt_vec3(0, 11, 0), 1e-9);
    bt_test_expect_field(scene, "bar", "points", "[[3,13],[7,13]]");
    bt_test_apply(&scene, "align objects=ball x=center y=min to=bar");
    bt_test_expect_field(scene, "ball", "center", "5,16,0");
    bt_test_refuse(scene, "align objects=ball x=min", "two or more");
    bt_test_refuse(scene, "align objects=ball,bar", "at least one");
    bt_test_apply(&scene, "group id=empty");
    bt_test_refuse(scene, "align objects=ball,empty x=min", "“empty” has no shape");
}

static void test_groups_and_constructions_move_whole(void)
{
    g_autoptr(BtScene) scene = bt_test_build(THREE "group id=g\nset objects=ball parent=g");
    bt_test_add_shifted(&scene, "made", "bar", bt_vec3(10, 0, 0));
    bt_test_apply(&scene, "align objects=made,ball,bar,g,arch x=min");
    bt_assert_near(bt_test_handle(scene, "ball", 0), bt_vec3(3, 10, 0), 0);
    bt_test_expect_field(scene, "ball", "center", "20,10,0");
    bt_assert_near(bt_test_shape(scene, "made")->curve->points[0], bt_vec3(10, 5, 0), 0);
}

static void test_distribute(void)
{
    g_autoptr(BtScene) scene = bt_test_build(THREE "distribute objects=arch,ball,bar");
    bt_test_expect_field(scene, "bar", "points", "[[8.5,5],[12.5,5]]");
    bt_test_apply(&scene, "distribute objects=arch,ball,bar between=sides");
    bt_test_expect_field(scene, "bar", "points", "[[7.5,5],[11.5,5]]");
    bt_test_expect_field(scene, "ball", "center", "20,10,0");
    bt_test_apply(&scene, "distribute objects=ball,bar along=y between=sides distance=1");
    bt_test_expect_field(scene, "ball", "center", "20,9,0");
    bt_test_refuse(scene, "distribute objects=ball,bar", "three or more");
}

static void test_arrays(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(THREE "linear-array objects=bar count=3 by=0,2,1\n"
                            "circular-array objects=ball count=4\n"
                            "circular-array objects=arch count=3 angle=180 origin=-1,0,0");
    g_assert_cmpint(scene->n_items, ==, 10);
    bt_test_expect_field(scene, "bar-copy2", "points", "[[3,9,2],[7,9,2]]");
    bt_test_expect_field(scene, "ball-copy3", "center", "10,-20,0");
    bt_test_expect_field(scene, "arch-copy2", "points", "[[-2,0],[-3,-4],[-4,0]]");
}

static void test_each_copy_has_its_own_inputs(void)
{
    g_autoptr(BtScene) scene = bt_test_build(THREE "group id=unused");
    bt_test_add_shifted(&scene, "made", "bar", bt_vec3(1, 0, 0));
    bt_test_apply(&scene, "circular-array objects=made,bar count=4");
    g_assert_cmpstr(bt_test_object(scene, "made-copy2")->inputs[0], ==, "bar-copy2");
    bt_assert_near(bt_test_shape(scene, "made-copy2")->curve->points[0], bt_vec3(-4, -5, 0), 0);
}

static void test_limits(void)
{
    g_autoptr(BtScene) scene = bt_test_build(THREE "group id=g\nset objects=bar parent=g\n"
                                                   "linear-array objects=bar count=30 by=1,0,0");
    bt_test_refuse(scene, "linear-array objects=bar count=1001 by=1,0,0", "1000");
    bt_test_refuse(scene, "circular-array objects=g count=1000", "add 30969 objects");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/arrange/align", test_align);
    g_test_add_func("/ops/arrange/groups-and-constructions-move-whole",
                    test_groups_and_constructions_move_whole);
    g_test_add_func("/ops/arrange/distribute", test_distribute);
    g_test_add_func("/ops/arrange/arrays", test_arrays);
    g_test_add_func("/ops/arrange/each-copy-has-its-own-inputs", test_each_copy_has_its_own_inputs);
    g_test_add_func("/ops/arrange/limits", test_limits);
    return g_test_run();
}

#include "ops/driver.h"

#define ARC "curve id=arc degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2\n"

static void test_plain_objects_move_their_points(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "translate objects=arc,arc by=10,0");
    bt_assert_near(bt_curve_point(bt_test_shape(scene, "arc")->curve, 0.5), bt_vec3(10.6, 0.8, 0), 1e-14);
    bt_test_expect_field(scene, "arc", "weights", "1,1,2");
    bt_test_apply(&scene, "rotate objects=arc angle=90 origin=10,0,0");
    bt_test_expect_field(scene, "arc", "points", "[[10,1],[9,1],[9,0]]");
    bt_test_apply(&scene, "scale objects=arc by=2 origin=9,0,0");
    bt_test_expect_field(scene, "arc", "points", "[[11,2],[9,2],[9,0]]");
    bt_test_apply(&scene, "transform objects=arc matrix=1,3,0,0,0,1,0,0,0,0,1,7");
    bt_test_expect_field(scene, "arc", "points", "[[17,2,7],[15,2,7],[9,0,7]]");
    bt_test_expect_field(scene, "arc", "transform", NULL);
}

static void test_mirrored_surface_faces_outward(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=2 plane=right center=5,0,0\n"
                                             "mirror objects=a normal=3,0,0 origin=1,0,0");
    const BtShape *shape = bt_test_shape(scene, "a");
    g_assert_false(shape->flipped);
    bt_assert_near(bt_surface_point(shape->surface, 0, 0), bt_vec3(-3, 1, -1), 1e-14);
    bt_assert_near(bt_surface_normal(shape->surface, 0.5, 0.5), bt_vec3(-1, 0, 0), 1e-14);
}

static void test_sphere_keeps_its_parameters_while_round(void)
{
    g_autoptr(BtScene) scene = bt_test_build("sphere id=a center=1,0,0 radius=2\n"
                                             "rotate objects=a angle=90\n"
                                             "scale objects=a by=-3");
    bt_test_expect_field(scene, "a", "center", "0,-3,0");
    bt_test_expect_field(scene, "a", "radius", "6");
    bt_test_expect_field(scene, "a", "transform", NULL);
    bt_test_apply(&scene, "scale objects=a by=2,1,1");
    bt_test_expect_field(scene, "a", "radius", "6");
    bt_test_expect_field(scene, "a", "transform", "2,0,0,0,0,1,0,0,0,0,1,0");
    bt_test_apply(&scene, "scale objects=a by=0.5,1,1");
    bt_test_expect_field(scene, "a", "transform", NULL);
}

static void test_plane_takes_any_map(void)
{
    g_autoptr(BtScene) scene = bt_test_build("plane id=a origin=1,0,0 normal=1,1,0\n"
                                             "translate objects=a by=0,0,4");
    bt_test_expect_field(scene, "a", "normal", "1,1,0");
    bt_test_apply(&scene, "scale objects=a by=4,3,1");
    bt_test_expect_field(scene, "a", "origin", "4,0,4");
    bt_test_expect_field(scene, "a", "transform", NULL);
    bt_assert_near(bt_test_shape(scene, "a")->normal, bt_vec3(0.6, 0.8, 0), 1e-15);
}

static void test_members_move_once(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "group id=outer\ngroup id=inner parent=outer\n"
                                                 "set objects=arc parent=inner\n"
                                                 "translate objects=arc,outer,inner by=0,0,5");
    bt_assert_near(bt_test_handle(scene, "arc", 0), bt_vec3(1, 0, 5), 0);
    bt_test_expect_field(scene, "arc", "points", "[[1,0],[1,1],[0,1]]");
    bt_test_expect_field(scene, "inner", "transform", NULL);
}

static char *random_matrix(GRand *random)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 12; i++)
        g_string_append_printf(text, "%s%d", i ? "," : "", i % 5 == 0 ? 9 : g_rand_int_range(random, -4, 5));
    return g_string_free(text, FALSE);
}

static void test_maps_act_in_the_world(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 20; round++) {
        g_autofree char *outer = random_matrix(random), *own = random_matrix(random);
        g_autofree char *lines = g_strdup_printf(
            ARC "group id=g transform=%s\nsphere id=ball center=1,2,3 radius=1\nplane id=floor origin=3,2,1 "
                "normal=0,0,1\nset objects=arc,ball,floor parent=g transform=%s",
            outer, own);
        g_autoptr(BtScene) before = bt_test_build(lines);
        g_autoptr(BtScene) after = bt_scene_ref(before);
        bt_test_apply(&after, "rotate objects=arc,ball,floor angle=90 origin=1,0,0");
        for (const char *const *id = (const char *const[]){"arc", "ball", "floor", NULL}; *id; id++) {
            BtVec3 was = bt_test_handle(before, *id, 0);
            bt_assert_near(bt_test_handle(after, *id, 0), bt_vec3(1 - was.y, was.x - 1, was.z), 1e-9);
        }
    }
}

static BtVec3 start_of(const BtScene *scene, const char *id)
{
    return bt_test_shape(scene, id)->curve->points[0];
}

static void test_constructions(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "group id=g transform=2,0,0,0,0,1,0,0,0,0,1,0");
    bt_test_add_shifted(&scene, "made", "arc", bt_vec3(2, 0, 0));
    bt_test_apply(&scene, "rotate objects=arc,made angle=90");
    bt_assert_near(start_of(scene, "made"), bt_vec3(0, 3, 0), 0);
    bt_test_expect_field(scene, "made", "transform", NULL);

    bt_test_apply(&scene, "translate objects=made by=1,0,0");
    bt_assert_near(start_of(scene, "made"), bt_vec3(1, 3, 0), 0);
    bt_test_expect_field(scene, "made", "by", "0,2,0");
    bt_assert_near(start_of(scene, "arc"), bt_vec3(0, 1, 0), 0);

    bt_test_apply(&scene, "rotate objects=arc,made angle=90");
    bt_assert_near(start_of(scene, "made"), bt_vec3(-3, 1, 0), 1e-14);
    bt_test_apply(&scene, "set objects=arc,made parent=g\nrotate objects=arc,made angle=90");
    bt_assert_near(start_of(scene, "made"), bt_vec3(-1, -6, 0), 1e-14);
    bt_test_apply(&scene, "rotate objects=g angle=90");
    bt_assert_near(start_of(scene, "made"), bt_vec3(6, -1, 0), 1e-14);
}

static void test_flattening(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "sphere id=ball center=0,0,0 radius=1\n"
                                                 "scale objects=arc by=1,0,1");
    bt_test_expect_field(scene, "arc", "points", "[[1,0],[1,0],[0,0]]");
    bt_test_refuse(scene, "scale objects=ball by=1,0,1", "would flatten object “ball”");
    bt_test_refuse(scene, "scale objects=arc by=2,1", "needs 3 values");
    bt_test_refuse(scene, "rotate objects=arc angle=1 axis=0,0,0", "must not be zero");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/transform/plain-objects-move-their-points", test_plain_objects_move_their_points);
    g_test_add_func("/ops/transform/mirrored-surface-faces-outward", test_mirrored_surface_faces_outward);
    g_test_add_func("/ops/transform/sphere-keeps-its-parameters-while-round",
                    test_sphere_keeps_its_parameters_while_round);
    g_test_add_func("/ops/transform/plane-takes-any-map", test_plane_takes_any_map);
    g_test_add_func("/ops/transform/members-move-once", test_members_move_once);
    g_test_add_func("/ops/transform/maps-act-in-the-world", test_maps_act_in_the_world);
    g_test_add_func("/ops/transform/constructions", test_constructions);
    g_test_add_func("/ops/transform/flattening", test_flattening);
    return g_test_run();
}

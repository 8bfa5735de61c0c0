/* Extrusions, revolves and the primitives. */
#include "ops/built.h"

static void test_extrusion_faces_outward(void)
{
    for (int i = 0; i < 4; i++) {
        g_autofree char *lines = g_strdup_printf(
            "circle id=c center=0,0,0 radius=2 normal=0,0,%d\nextrude id=it profile=c by=0,0,%d",
            i % 2 ? -1 : 1, i / 2 ? -3 : 3);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        built_expect_volume(scene, "it", 2.0 / 3 * G_PI * 4 * 3, 1e-9);
        g_assert_cmpfloat(built_point(scene, "it", 0.3, 0).z, ==, 0);
    }
}

static void test_normal_at_a_pole(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=arc degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2\n"
                      "revolve id=dome profile=arc axis=0,1,0");
    const BtSurface *dome = bt_test_shape(scene, "dome")->surface;
    for (int i = 0; i < BUILT_SAMPLES; i++) {
        BtVec2 at = built_fractions(i);
        bt_assert_near(bt_surface_normal(dome, at.x, at.y), built_sample(scene, "dome", i), 1e-12);
        bt_assert_near(bt_surface_normal(dome, at.x, 1), bt_vec3(0, 1, 0), 1e-14);
    }
}

static void test_cup_faces_outward_either_way(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=wall degree=1 points=[[0,0,0],[40,0,0],[40,0,100],[38,0,100],[38,0,3],[0,0,3]]\n"
        "revolve id=cup profile=wall");
    for (const char *const *line =
             (const char *const[]){"reverse objects=wall", "set objects=cup angle=-360",
                                   "set objects=cup axis=0,0,-5", "reverse objects=wall", NULL};
         *line; line++) {
        built_expect_volume(scene, "cup", 62618.22, 1e-7);
        bt_test_apply(&scene, *line);
    }
    built_expect_volume(scene, "cup", 62618.22, 1e-7);
}

static void test_part_of_a_turn(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=post degree=1 points=[[3,1,0],[3,1,1]]\n"
                                             "revolve id=it profile=post origin=1,1,7 angle=120");
    bt_assert_near(built_point(scene, "it", 0, 0), bt_vec3(3, 1, 0), 0);
    bt_assert_near(built_point(scene, "it", 1, 1), bt_vec3(0, 1 + sqrt(3), 1), 1e-14);
}

static void test_nothing_to_build(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=dot degree=1 points=[[1,2,3],[1,2,3]]\n"
                      "curve id=pole degree=1 points=[[0,0,0],[0,0,3]]\n"
                      "circle id=ring center=0,0,0 radius=1\nsphere id=ball center=0,0,0 radius=1");
    built_expect_failure(scene, "revolve id=it profile=dot", "no length");
    built_expect_failure(scene, "extrude id=it profile=dot by=1,0,0", "no length");
    built_expect_failure(scene, "revolve id=it profile=pole", "on the axis");
    built_expect_failure(scene, "revolve id=it profile=ring", "circles it");
    built_expect_failure(scene, "revolve id=it profile=pole axis=1,0,0 angle=0", "“angle” is 0");
    built_expect_failure(scene, "extrude id=it profile=pole by=0,0,2", "no area");
    built_expect_failure(scene, "extrude id=it profile=ring by=0,0,0", "no area");
    built_expect_failure(scene, "extrude id=it profile=ball by=0,0,1", "“ball” is not a curve");
}

static void test_primitives_are_closed_and_outward(void)
{
    static const struct {
        const char *line;
        double volume;
    } solids[] = {
        {"box id=it center=5,6,7 size=2,3,4", 24},
        {"box id=it size=2,3,4 axis=1,0,0", 24},
        {"cylinder id=it base=5,6,7 radius=2 height=3 axis=1,2,-3", 12 * G_PI},
        {"cone id=it base=5,6,7 radius=10 height=20", 2000 * G_PI / 3},
        {"cone id=it radius=1 top-radius=2 height=2 axis=0,-1,0", 14 * G_PI / 3},
        {"torus id=it center=5,6,7 radius=3 tube-radius=1 axis=1,1,0", 6 * G_PI * G_PI},
        {"torus id=it radius=4", 8 * G_PI * G_PI},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(solids); i++) {
        g_autoptr(BtScene) scene = bt_test_build(solids[i].line);
        built_expect_volume(scene, "it", solids[i].volume, 1e-8);
        bt_test_apply(&scene, "translate objects=it by=-9,4,2\nmirror objects=it normal=1,2,3");
        built_expect_volume(scene, "it", solids[i].volume, 1e-8);
        bt_test_apply(&scene, "scale objects=it by=-2,1,1\nbake");
        double total = 0;
        for (int k = 0; k < scene->n_items; k++)
            total += built_volume(scene, scene->items[k].result->object->id);
        g_assert_cmpfloat_with_epsilon(total / solids[i].volume, 2, 1e-7);
    }
}

static void test_box_parts_and_turning(void)
{
    g_autoptr(BtScene) before = bt_test_build("box id=it size=2,4,6");
    static const BtVec3 middles[] = {{-1, 0, 0}, {1, 0, 0}, {0, -2, 0}, {0, 2, 0}, {0, 0, -3}, {0, 0, 3}};
    for (int i = 0; i < 6; i++)
        bt_assert_near(bt_surface_point(bt_scene_find(before, "it")->result->shapes[i].surface, 0.5, 0.5),
                       middles[i], 0);
    g_autoptr(BtScene) after = bt_scene_ref(before);
    bt_test_apply(&after, "rotate objects=it angle=70 axis=1,2,3");
    BtAffine turn = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3(1, 2, 3), 70);
    g_assert_cmpfloat(built_difference(after, "it", before, &turn), <, 1e-13);
    bt_test_refuse(after, "torus radius=1 tube-radius=1", "no hole");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/extrude/faces-outward", test_extrusion_faces_outward);
    g_test_add_func("/ops/revolve/normal-at-a-pole", test_normal_at_a_pole);
    g_test_add_func("/ops/revolve/cup", test_cup_faces_outward_either_way);
    g_test_add_func("/ops/revolve/part-of-a-turn", test_part_of_a_turn);
    g_test_add_func("/ops/revolve/nothing-to-build", test_nothing_to_build);
    g_test_add_func("/ops/primitives/closed-and-outward", test_primitives_are_closed_and_outward);
    g_test_add_func("/ops/primitives/box", test_box_parts_and_turning);
    return g_test_run();
}

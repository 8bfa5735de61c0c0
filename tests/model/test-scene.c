#include "model/edit.h"
#include "support/support.h"

/* The outer group turns a quarter about z; the inner one moves 10 along x. Members come before their groups.
 */
static const char *const model =
    "{'batten': 1, 'objects': ["
    "{'id': 'arch', 'type': 'curve', 'degree': 2, 'points': [[0, 0], [1, 4], [2, 0]]},"
    "{'id': 'ball', 'type': 'sphere', 'center': [1, 0, 0], 'radius': 1, 'parent': 'inner',"
    " 'transform': [2,0,0,0, 0,2,0,0, 0,0,2,0]},"
    "{'id': 'floor', 'type': 'plane', 'origin': [0, 0, -50], 'normal': [1, 0, 0], 'parent': 'outer'},"
    "{'id': 'inner', 'type': 'group', 'parent': 'outer', 'transform': [1,0,0,10, 0,1,0,0, 0,0,1,0]},"
    "{'id': 'outer', 'type': 'group', 'transform': [0,-1,0,0, 1,0,0,0, 0,0,1,0]}]}";

static const BtResult *result_of(const BtScene *scene, const char *id)
{
    return bt_scene_find(scene, id)->result;
}

static void test_transforms_nest(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(model);
    const BtResult *ball = result_of(scene, "ball");
    bt_assert_near(ball->shapes[0].origin, bt_vec3(0, 12, 0), 0);
    bt_assert_near(bt_value_vectors(ball->handles)[0], bt_vec3(0, 12, 0), 0);
    g_assert_cmpfloat(ball->shapes[0].radius, ==, 2);
    BtVec3 point = bt_surface_point(ball->shapes[0].surface, 0.3, 0.6);
    g_assert_cmpfloat_with_epsilon(bt_vec3_distance(point, bt_vec3(0, 12, 0)), 2, 1e-14);

    bt_assert_near(result_of(scene, "floor")->shapes[0].normal, bt_vec3(0, 1, 0), 0);
    g_assert_cmpint(result_of(scene, "outer")->n_shapes, ==, 0);
    g_assert_null(bt_scene_find(scene, "nothing"));
}

static void test_mirror_and_stretch(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(model);
    g_autoptr(BtScene) once = bt_test_scene_with(scene, "ball", "transform", "-1,0,0,0,0,1,0,0,0,0,1,0");
    g_assert_true(result_of(once, "ball")->shapes[0].flipped);
    g_assert_cmpfloat(result_of(once, "ball")->shapes[0].radius, ==, 1);

    g_autoptr(BtScene) twice = bt_test_scene_with(once, "outer", "transform", "1,0,0,0,0,1,0,0,0,0,-3,0");
    g_assert_false(result_of(twice, "ball")->shapes[0].flipped);
    g_assert_cmpfloat(result_of(twice, "ball")->shapes[0].radius, ==, 0);
}

static void test_bounds_of_what_shows(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(model);
    BtBox all = bt_scene_bounds(scene);
    bt_assert_near(all.min, bt_vec3(-2, 0, -2), 1e-8);
    bt_assert_near(all.max, bt_vec3(2, 14, 2), 1e-8);

    g_autoptr(BtScene) hidden = bt_test_scene_with(scene, "outer", "hidden", "true");
    g_assert_true(bt_scene_find(hidden, "ball")->hidden);
    g_assert_false(bt_scene_find(hidden, "ball")->locked);
    bt_assert_near(bt_scene_bounds(hidden).max, bt_vec3(2, 2, 0), 1e-8);
    bt_assert_near(hidden->hull.max, bt_vec3(2, 4, 0), 0);
}

static void test_results_are_shared(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(model);
    g_autoptr(BtScene) moved = bt_test_scene_with(scene, "inner", "transform", "1,0,0,20,0,1,0,0,0,0,1,0");
    bt_assert_near(result_of(moved, "ball")->shapes[0].origin, bt_vec3(0, 22, 0), 0);
    g_assert_true(result_of(moved, "arch") == result_of(scene, "arch"));
    g_assert_true(result_of(moved, "floor") == result_of(scene, "floor"));

    g_autoptr(BtScene) locked = bt_test_scene_with(scene, "outer", "locked", "true");
    g_assert_true(bt_scene_find(locked, "ball")->locked);
    g_assert_true(result_of(locked, "ball") == result_of(scene, "ball"));

    g_autoptr(BtEdit) edit = bt_edit_new(scene->document);
    bt_edit_remove(edit, 0);
    g_autoptr(BtDocument) shorter = bt_edit_finish(edit, NULL);
    g_autoptr(BtScene) shifted = bt_scene_new(shorter, scene);
    g_assert_true(shifted->items[0].result == result_of(scene, "ball"));
}

static void test_transforms_that_leave_nothing(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(model);
    g_autoptr(BtScene) huge = bt_test_scene_with(scene, "outer", "transform", "1e15,0,0,0,0,1,0,0,0,0,1,0");
    g_assert_cmpint(result_of(huge, "ball")->n_shapes, ==, 0);
    g_assert_true(
        g_str_has_prefix(result_of(huge, "ball")->failure, "it reaches past the largest coordinate"));
    bt_assert_near(huge->hull.max, bt_vec3(2, 4, 0), 0);

    g_autoptr(BtScene) flat = bt_test_scene_with(scene, "floor", "transform", "1,0,0,0,0,1,0,0,0,0,0,0");
    g_assert_cmpstr(result_of(flat, "floor")->failure, ==, "its transform leaves nothing of the plane");
}

static void test_budget_follows_edits(void)
{
    g_autoptr(GString) text = g_string_new(
        "{'batten':1,'objects':[{'id':'m0','type':'curve','degree':1,'points':[[1,1,0],[2,1,1]]}");
    for (int i = 1; i <= 25; i++)
        g_string_append_printf(text, ",{'id':'m%d','type':'symmetry','of':['m%d']}", i, MIN(i - 1, 12));
    g_autoptr(BtScene) over = bt_test_scene(g_string_append(text, "]}")->str);
    g_assert_cmpint(result_of(over, "m23")->n_shapes, ==, 8192);
    g_assert_nonnull(strstr(result_of(over, "m24")->failure, "more than the limit"));
    g_assert_nonnull(result_of(over, "m25")->failure);

    g_autoptr(BtScene) roomier = bt_test_scene_with(over, "m13", "of", "m0");
    g_assert_cmpint(result_of(roomier, "m24")->n_shapes, ==, 8192);
    g_assert_nonnull(result_of(roomier, "m25")->failure);
    g_autoptr(BtScene) again = bt_test_scene_with(roomier, "m13", "of", "m12");
    g_assert_nonnull(result_of(again, "m24")->failure);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/transforms-nest", test_transforms_nest);
    g_test_add_func("/scene/mirror-and-stretch", test_mirror_and_stretch);
    g_test_add_func("/scene/bounds-of-what-shows", test_bounds_of_what_shows);
    g_test_add_func("/scene/results-are-shared", test_results_are_shared);
    g_test_add_func("/scene/transforms-that-leave-nothing", test_transforms_that_leave_nothing);
    g_test_add_func("/scene/budget-follows-edits", test_budget_follows_edits);
    return g_test_run();
}

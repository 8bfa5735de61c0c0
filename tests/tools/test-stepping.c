#include "tools/describe.h"
#include "tools/gestures.h"
#include "tools/nudge.h"
#include "tools/stepping.h"

static bool step(BtUser *user, BtPointStep kind, int way)
{
    return bt_editor_step_point(user->editor, kind, way, &(BtVec3){0});
}

static void test_objects(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_ARCH "," BT_TEST_PATCHES("'locked': true,"));
    bt_editor_step_object(user->editor, -1);
    bt_assert_selection(user, "left");
    bt_editor_step_object(user->editor, 1);
    bt_assert_selection(user, "arch");
}

static void test_nothing_to_step_through(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, "");
    bt_editor_step_object(user->editor, 1);
    g_assert_false(step(user, BT_STEP_POINT, 1));
    g_assert_nonnull(user->message);
}

static void test_points_go_round(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
    bt_user_choose(user, "arch");
    step(user, BT_STEP_POINT, -1);
    bt_assert_selection(user, "arch:2");
    step(user, BT_STEP_POINT, 1);
    bt_assert_selection(user, "arch:0");
    step(user, BT_STEP_EXTEND, 1);
    bt_assert_selection(user, "arch:0,1");
    step(user, BT_STEP_POINT, 1);
    g_autofree char *text = bt_describe_selection(user->editor->selection, user->editor->committed);
    g_assert_cmpstr(text, ==, "arch, Point 2: x -3, y 0, z 2 mm");
}

static void test_rows(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
    bt_user_choose(user, "left");
    step(user, BT_STEP_POINT, -1);
    step(user, BT_STEP_ROW, -1);
    bt_assert_selection(user, "left:1");
}

static void test_hidden_inputs(void)
{
    g_autoptr(BtUser) user =
        bt_user_new(BT_PANE_CANVAS,
                    "{'id': 'a', 'type': 'curve', 'degree': 1, 'points': [[0,0,0], [1,0,0]], 'hidden': true},"
                    "{'id': 'b', 'type': 'curve', 'degree': 1, 'points': [[0,0,1], [1,0,1]], 'hidden': true},"
                    "{'id': 'skin', 'type': 'loft', 'sections': ['a', 'b']}");
    bt_user_choose(user, "skin");
    static const char *const expected[] = {"a:0", "a:1", "b:0", "b:1", "a:0"};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        step(user, BT_STEP_POINT, 1);
        bt_assert_selection(user, expected[i]);
    }
}

static void test_preferred_steps(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_ARCH);
    user->editor->preferences = (BtPreferences){.grid_step = 0.625, .nudge_step = 0.25, .nudge_factor = 4};
    bt_user_choose(user, "arch");
    step(user, BT_STEP_POINT, 1);
    user->shift = true;
    BtPointer pointer = bt_user_pointer(user, bt_vec3(0, 0, 0));
    bt_editor_nudge(user->editor, &pointer, bt_vec2(-1, 0));
    bt_assert_near(bt_user_handle(user, "arch", 0), bt_vec3(-8, 0, 2), 1e-12);

    user->shift = false;
    user->editor->aids.snaps[BT_SNAP_GRID] = true;
    bt_user_drag(user, bt_vec3(-8, 0, 2), bt_vec3(1.9, 0, -3.1));
    bt_assert_near(bt_user_handle(user, "arch", 0), bt_vec3(1.875, 0, -3.125), 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stepping/objects", test_objects);
    g_test_add_func("/stepping/nothing-to-step-through", test_nothing_to_step_through);
    g_test_add_func("/stepping/points-go-round", test_points_go_round);
    g_test_add_func("/stepping/rows", test_rows);
    g_test_add_func("/stepping/hidden-inputs", test_hidden_inputs);
    g_test_add_func("/stepping/preferred-steps", test_preferred_steps);
    return g_test_run();
}

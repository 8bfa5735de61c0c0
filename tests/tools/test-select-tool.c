#include "tools/gestures.h"

static const BtVec3 foot = {-7, 0, 2}, peak = {-5, 0, 6}, on_arch = {-5, 0, 4}, on_ball = {5.6, -1.8, 4.6};
static const BtVec3 seam = {0, 0, -2}, lifted = {0, 0, 0}, nowhere = {0, 0, 8};

static void test_hover(BtUser *user)
{
    bt_user_hover(user, on_arch);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 3);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_HOVERED), ==, 0);
    bt_user_hover(user, peak);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_HOVERED), ==, 1);
    bt_editor_leave(user->editor);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 0);
    bt_assert_selection(user, "");
}

static void test_click(BtUser *user)
{
    bt_user_click(user, on_arch);
    bt_assert_selection(user, "arch");
    user->shift = true;
    bt_user_click(user, on_ball);
    bt_assert_selection(user, "arch ball");
    user->shift = false;
    user->control = true;
    bt_user_click(user, on_arch);
    bt_assert_selection(user, "ball");
    user->control = false;
    bt_user_click(user, nowhere);
    bt_assert_selection(user, "");
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_click_points(BtUser *user)
{
    bt_user_click(user, peak);
    user->shift = true;
    bt_user_click(user, foot);
    bt_assert_selection(user, "arch:0,1");
    user->shift = false;
    user->control = true;
    bt_user_click(user, peak);
    bt_assert_selection(user, "arch:0");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_assert_selection(user, "arch");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_assert_selection(user, "");
}

static void test_box(BtUser *user)
{
    bt_user_drag(user, bt_vec3(-9, 0, 8), bt_vec3(-4, 0, 0));
    bt_assert_selection(user, "arch:0,1");
    user->control = true;
    bt_user_drag(user, bt_vec3(-9, 0, 8), bt_vec3(-4, 0, 5));
    bt_assert_selection(user, "arch:0");
    user->control = false;
    bt_user_drag(user, bt_vec3(-9, 0, 8), bt_vec3(9, 0, 0));
    bt_assert_selection(user, "arch ball");
    user->shift = true;
    bt_user_drag(user, bt_vec3(-6, 0, 0), bt_vec3(6, 0, -8));
    bt_assert_selection(user, "arch ball left right");
}

static void test_drag_point(BtUser *user)
{
    BtProjection view = bt_user_view(user);
    BtVec3 to = bt_vec3_add_scaled(bt_vec3_add_scaled(peak, view.right, 3), view.up, -1);
    bt_user_drag(user, peak, to);
    bt_assert_handle(user, "arch", 1, to);
    bt_assert_handle(user, "arch", 0, foot);
    g_assert_false(bt_user_sees_preview(user));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
    bt_assert_handle(user, "arch", 1, peak);
}

static void test_canvas_keeps_third_coordinate(void)
{
    g_autoptr(BtUser) user = bt_user_new(
        BT_PANE_CANVAS, "{'id': 'rod', 'type': 'curve', 'degree': 1, 'points': [[1,0.123456,1], [5,0,5]]}");
    bt_user_drag(user, bt_vec3(1, 0, 1), bt_vec3(-2, 0, 3));
    bt_assert_near(bt_user_handle(user, "rod", 0), bt_vec3(-2, 0.123456, 3), 0);
}

static void test_drag_object(BtUser *user)
{
    BtVec3 by = bt_vec3_scale(bt_user_view(user).right, 2);
    user->editor->aids.snapping = false;
    user->shift = true;
    bt_user_drag(user, on_arch, bt_vec3_add(on_arch, by));
    bt_assert_selection(user, "arch");
    bt_assert_handle(user, "arch", 0, bt_vec3_add(foot, by));
    bt_assert_handle(user, "arch", 1, bt_vec3_add(peak, by));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_escape_cancels_drag(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_press(user, peak);
    bt_user_hover(user, nowhere);
    g_assert_true(bt_user_sees_preview(user));
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_hover(user, lifted);
    bt_user_release(user, lifted);
    bt_assert_handle(user, "arch", 1, peak);
    bt_assert_selection(user, "ball");
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_weld(BtUser *user)
{
    bt_user_drag(user, seam, lifted);
    g_assert_cmpfloat(bt_user_handle(user, "left", 3).z, >, -1);
    bt_assert_near(bt_user_handle(user, "left", 3), bt_user_handle(user, "right", 1), 0);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_neighbour_stays(BtUser *user)
{
    bt_user_choose(user, "left");
    bt_user_drag(user, seam, lifted);
    g_assert_cmpfloat(bt_user_handle(user, "left", 3).z, >, -1);
    bt_assert_near(bt_user_handle(user, "right", 1), seam, 0);
}

static void test_weld_off(BtUser *user)
{
    user->editor->weld = false;
    test_neighbour_stays(user);
}

static void test_copy_leaves_original(BtUser *user)
{
    bt_user_choose(user, "left");
    bt_user_start(user, "duplicate");
    const char *copy = bt_user_selection(user);
    g_assert_cmpstr(copy, !=, "left");
    bt_user_drag(user, seam, lifted);
    g_assert_cmpfloat(bt_user_handle(user, copy, 3).z, >, -1);
    bt_assert_near(bt_user_handle(user, "left", 3), seam, 0);
    bt_assert_near(bt_user_handle(user, "right", 1), seam, 0);
}

static void test_weld_with_group(BtUser *user)
{
    bt_user_choose(user, "set");
    user->shift = true;
    bt_user_click(user, bt_vec3(-2, 0, -4));
    user->shift = false;
    bt_assert_selection(user, "set left");
    BtVec3 by = bt_vec3_scale(bt_user_view(user).right, 2);
    user->editor->aids.snapping = false;
    bt_user_drag(user, bt_vec3(-2, 0, -4), bt_vec3_add(bt_vec3(-2, 0, -4), by));
    bt_assert_handle(user, "right", 1, bt_vec3_add(seam, by));
    bt_assert_handle(user, "right", 3, bt_vec3(4, 0, -2));
    bt_assert_handle(user, "bead", 0, bt_vec3_add(nowhere, by));
}

static void test_delete(BtUser *user)
{
    bt_editor_delete(user->editor);
    g_assert_nonnull(strstr(user->message, "Select"));
    bt_user_click(user, peak);
    bt_editor_delete(user->editor);
    bt_assert_handle(user, "arch", 1, bt_vec3(-3, 0, 2));
    /* Neither the selection nor the hover passes to the point that took its number. */
    bt_assert_selection(user, "arch");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_HOVERED), ==, 0);
    bt_editor_delete(user->editor);
    g_assert_null(bt_scene_find(user->editor->scene, "arch"));
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
    bt_assert_handle(user, "arch", 1, peak);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/select/hover", BT_TEST_MODEL, test_hover);
    bt_test_add_in_panes("/select/click", BT_TEST_MODEL, test_click);
    bt_test_add_in_panes("/select/click-points", BT_TEST_MODEL, test_click_points);
    bt_test_add_in_panes("/select/box", BT_TEST_MODEL, test_box);
    bt_test_add_in_panes("/select/delete", BT_TEST_MODEL, test_delete);
    bt_test_add_in_panes("/drag/point", BT_TEST_MODEL, test_drag_point);
    g_test_add_func("/drag/canvas-keeps-third-coordinate", test_canvas_keeps_third_coordinate);
    bt_test_add_in_panes("/drag/object", BT_TEST_MODEL, test_drag_object);
    bt_test_add_in_panes("/drag/escape", BT_TEST_MODEL, test_escape_cancels_drag);
    bt_test_add_in_panes("/weld/neighbours", BT_TEST_MODEL, test_weld);
    bt_test_add_in_panes("/weld/hidden", BT_TEST_PATCHES("'hidden': true,"), test_neighbour_stays);
    bt_test_add_in_panes("/weld/locked", BT_TEST_PATCHES("'locked': true,"), test_neighbour_stays);
    bt_test_add_in_panes("/weld/off", BT_TEST_MODEL, test_weld_off);
    bt_test_add_in_panes("/weld/copy", BT_TEST_MODEL, test_copy_leaves_original);
    bt_test_add_in_panes(
        "/weld/with-group",
        "{'id': 'set', 'type': 'group'},"
        "{'id': 'bead', 'type': 'sphere', 'parent': 'set', 'center': [0,0,8], 'radius': 1}," BT_TEST_PATCHES(
            ""),
        test_weld_with_group);
    return g_test_run();
}

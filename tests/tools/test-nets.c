/* Selecting and moving in a net. The wall faces the viewer, and its point 4i + j is at x = 4i − 6, z = 4j
 * − 6. */
#include "tools/every-nth.h"
#include "tools/gestures.h"
#include "tools/net-selection.h"
#include "tools/transform-tool.h"

#define WALL \
    "{'id': 'net', 'type': 'surface', 'degree': [3,3], 'points': [" \
    "[[-6,0,-6], [-6,0,-2], [-6,0,2], [-6,0,6]], [[-2,0,-6], [-2,0,-2], [-2,0,2], [-2,0,6]]," \
    "[[2,0,-6], [2,0,-2], [2,0,2], [2,0,6]], [[6,0,-6], [6,0,-2], [6,0,2], [6,0,6]]]}"
/* Six rows of two points, round the line x = 1, y = 0. */
#define TUBE \
    "{'id': 'net', 'type': 'surface', 'degree': [2,1], 'periodic': [true,false], 'points': [" \
    "[[5,0,0], [5,0,4]], [[3,3,0], [3,3,4]], [[-1,3,0], [-1,3,4]], [[-3,0,0], [-3,0,4]]," \
    "[[-1,-3,0], [-1,-3,4]], [[3,-3,0], [3,-3,4]]]}"

static void choose_point(BtUser *user, int point)
{
    BtSelection *selection = bt_selection_new();
    bt_selection_add_point(selection, "net", point);
    bt_editor_choose(user->editor, selection);
}

static void enter(BtUser *user, const char *text)
{
    for (; *text; text++)
        g_assert_true(bt_editor_type(user->editor, *text));
    bt_user_key(user, BT_KEY_ENTER);
}

static void test_lines(BtUser *user)
{
    bt_editor_select_lines(user->editor, BT_U);
    g_assert_nonnull(strstr(user->message, "Select"));
    choose_point(user, 6);
    bt_editor_select_lines(user->editor, BT_U);
    bt_assert_selection(user, "net:4,5,6,7");
    choose_point(user, 6);
    bt_editor_select_lines(user->editor, BT_V);
    bt_assert_selection(user, "net:2,6,10,14");
    bt_editor_invert_selection(user->editor);
    bt_assert_selection(user, "net:0,1,3,4,5,7,8,9,11,12,13,15");
    bt_user_choose(user, "net");
    bt_editor_select_every_point(user->editor);
    g_assert_cmpint(user->editor->selection->n_points, ==, 16);
}

static void test_double_click(BtUser *user)
{
    bt_user_double_click(user, bt_vec3(-2, 0, -4));
    bt_assert_selection(user, "net:4,5,6,7");
    user->shift = true;
    bt_user_double_click(user, bt_vec3(-4, 0, -6));
    bt_assert_selection(user, "net:0,4,5,6,7,8,12");
    user->shift = false;
    user->control = true;
    bt_user_double_click(user, bt_vec3(-2, 0, 4.5));
    bt_assert_selection(user, "net:0,8,12");
}

static void test_grow_and_shrink(BtUser *user)
{
    choose_point(user, 0);
    bt_editor_grow_selection(user->editor);
    bt_assert_selection(user, "net:0,1,4,5");
    bt_editor_shrink_selection(user->editor);
    bt_assert_selection(user, "net:0");
}

static void test_grow_round_a_tube(BtUser *user)
{
    choose_point(user, 0);
    bt_editor_grow_selection(user->editor);
    bt_assert_selection(user, "net:0,1,2,3,10,11");
}

static void test_grow_across_a_seam(BtUser *user)
{
    bt_user_click(user, bt_vec3(-4, 0, -6));
    bt_editor_grow_selection(user->editor);
    bt_editor_grow_selection(user->editor);
    bt_assert_selection(user, "left:0,1,2,3 right:0,1,2,3");
}

static void test_every_nth(BtUser *user)
{
    bt_user_choose(user, "net");
    bt_editor_start_every_nth(user->editor);
    bt_assert_selection(user, "net:0,2,4,6,8,10,12,14");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_assert_selection(user, "net");
    bt_editor_start_every_nth(user->editor);
    enter(user, "t3o");
    bt_assert_selection(user, "net:4,5,6,7");
    g_assert_true(user->editor->tool->class == &bt_select_tool);
}

static void test_step_divides_a_loop(void)
{
    g_autoptr(BtUser) user =
        bt_user_new(BT_PANE_CANVAS, "{'id': 'net', 'type': 'curve', 'degree': 2, 'periodic': true, 'points': "
                                    "[[0,0], [1,0], [2,0], [3,0], [3,1], [2,1], [1,1], [0,1], [-1,1]]}");
    bt_user_choose(user, "net");
    bt_editor_start_every_nth(user->editor);
    bt_assert_selection(user, "net:0,3,6");
}

/* The box of the three selected rows is not centred on the axis. */
static void test_flutes(BtUser *user)
{
    bt_user_choose(user, "net");
    bt_user_hover(user, bt_vec3(8, 0, 8));
    bt_editor_start_every_nth(user->editor);
    bt_user_key(user, BT_KEY_ENTER);
    bt_assert_selection(user, "net:0,1,4,5,8,9");
    bt_editor_start_gesture(user->editor, BT_GESTURE_SCALE);
    enter(user, "Z0.5");
    bt_assert_near(bt_user_handle(user, "net", 1), bt_vec3(3, 0, 4), 1e-12);
    bt_assert_near(bt_user_handle(user, "net", 4), bt_vec3(0, 1.5, 0), 1e-12);
    bt_assert_near(bt_user_handle(user, "net", 2), bt_vec3(3, 3, 0), 0);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

/* A triangle's box is not centred on its axis, which here is x = y, z = 0. */
#define TILTED \
    "{'id': 'net', 'type': 'surface', 'degree': [1,1], 'periodic': [false,true], 'points': [" \
    "[[0,0,2], [1,-1,-1], [-1,1,-1]], [[3,3,2], [4,2,-1], [2,4,-1]]]}"

static void test_scale_about_axis(BtUser *user)
{
    bt_editor_start_scale_about_axis(user->editor);
    g_assert_nonnull(strstr(user->message, "Select"));
    choose_point(user, 4);
    bt_editor_start_scale_about_axis(user->editor);
    enter(user, "2");
    bt_assert_near(bt_user_handle(user, "net", 4), bt_vec3(5, 1, -2), 1e-12);
}

static void test_move_along(BtUser *user)
{
    bt_editor_start_move_along(user->editor, BT_ALONG_NORMAL);
    g_assert_nonnull(strstr(user->message, "Select"));
    choose_point(user, 5);
    bt_user_hover(user, bt_vec3(-2, 0, -2));
    bt_editor_start_move_along(user->editor, BT_ALONG_NORMAL);
    enter(user, "1cm");
    bt_assert_near(bt_user_handle(user, "net", 5), bt_vec3(-2, -10, -2), 1e-12);
    bt_editor_undo(user->editor);
    bt_editor_start_gesture(user->editor, BT_GESTURE_MOVE);
    enter(user, "v-1");
    bt_assert_near(bt_user_handle(user, "net", 5), bt_vec3(-2, 0, -3), 1e-12);
    bt_editor_undo(user->editor);

    user->control = true;
    bt_editor_start_move_along(user->editor, BT_ALONG_U);
    bt_user_click(user, bt_vec3(-1, 0, -2));
    bt_assert_near(bt_user_handle(user, "net", 5), bt_vec3(-1, 0, -2), 0.05);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_pull(BtUser *user)
{
    bt_user_choose(user, "net");
    user->editor->aids.snapping = false;
    BtVec3 from = {-4.5, 0, -4.5}, to = {-3.5, 0, -3};
    bt_user_drag(user, from, to);
    const BtSurface *surface = bt_scene_find(user->editor->committed, "net")->result->shapes[0].surface;
    BtProjection view = bt_user_view(user);
    BtVec2 pixel = {0, 0};
    g_assert_true(bt_projection_to_pixel(&view, bt_surface_point(surface, 0.125, 0.125), &pixel));
    g_assert_cmpfloat(bt_vec2_distance(pixel, bt_user_pointer(user, to).pixel), <, 1.5);
    bt_assert_handle(user, "net", 15, bt_vec3(6, 0, 6));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);

    user->shift = true;
    bt_user_drag(user, from, bt_vec3(-4.5, 0, -2.5));
    g_assert_cmpfloat(bt_user_handle(user, "net", 15).z, >, 7.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/tools/nets/lines", WALL, test_lines);
    bt_test_add_in_panes("/tools/nets/double-click", WALL, test_double_click);
    bt_test_add_in_panes("/tools/nets/grow-and-shrink", WALL, test_grow_and_shrink);
    bt_test_add_in_panes("/tools/nets/grow-round-a-tube", TUBE, test_grow_round_a_tube);
    bt_test_add_in_panes("/tools/nets/grow-across-a-seam", BT_TEST_PATCHES(""), test_grow_across_a_seam);
    bt_test_add_in_panes("/tools/nets/every-nth", WALL, test_every_nth);
    g_test_add_func("/tools/nets/step-divides-a-loop", test_step_divides_a_loop);
    bt_test_add_in_panes("/tools/nets/flutes", TUBE, test_flutes);
    bt_test_add_in_panes("/tools/nets/scale-about-axis", TILTED, test_scale_about_axis);
    bt_test_add_in_panes("/tools/nets/move-along", WALL, test_move_along);
    bt_test_add_in_panes("/tools/nets/pull", WALL, test_pull);
    return g_test_run();
}

/* Mirroring in a clicked line and turning about one. Its ends are those of `rod`, to which clicks snap. */
#include "tools/gestures.h"
#include "tools/line-transforms.h"
#include "tools/transforming.h"

#define MODEL \
    "{'id': 'rod', 'type': 'curve', 'degree': 1, 'points': [[-4,0,-3], [4,0,-3]]}," \
    "{'id': 'slope', 'type': 'curve', 'degree': 1, 'points': [[1,0,1], [6,0,6]]}," BT_TEST_ARCH

#define assert_at(user, id, point, x, y, z) \
    bt_assert_near(bt_user_handle(user, id, point), bt_vec3(x, y, z), 1e-12)

static void test_mirrored_copy(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, MODEL);
    bt_user_choose(user, "arch");
    bt_editor_mirror_in_line(user->editor);
    bt_user_click(user, bt_vec3(1.1, 0, 1));
    bt_user_hover(user, bt_vec3(6, 0, 6.1));
    g_assert_true(bt_user_sees_preview(user));
    bt_user_click(user, bt_vec3(6, 0, 6.1));
    assert_at(user, "arch", 1, -5, 0, 6);
    assert_at(user, bt_user_selection(user), 1, 6, 0, -5);

    bt_user_choose(user, "rod");
    bt_editor_repeat_transform(user->editor);
    assert_at(user, "rod", 1, -3, 0, 4);
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
}

/* From this high the viewport draws on the ground, so there the mirror is the upright plane y = 0. */
static void test_mirror_stands_on_the_drawing_plane(BtUser *user)
{
    user->editor->views.camera.eye = bt_vec3(5, -25, 20);
    bt_user_choose(user, "arch");
    bt_editor_shift(user->editor, bt_vec3(0, 2, 0));
    bt_editor_mirror_in_line(user->editor);
    bt_editor_set_tool_option(user->editor, "copy", NULL);
    bt_user_click(user, bt_vec3(-4, 0, -3));
    bt_user_click(user, bt_vec3(4, 0, -3));
    bool on_canvas = user->pane == BT_PANE_CANVAS;
    assert_at(user, "arch", 1, -5, on_canvas ? 2 : -2, on_canvas ? -12 : 6);
    g_assert_cmpint(user->editor->scene->n_items, ==, 3);
}

static void test_turn(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_editor_rotate_about_line(user->editor);
    bt_user_click(user, bt_vec3(-4, 0, -3));
    bt_user_click(user, bt_vec3(4, 0, -3));
    for (const char *key = "z90"; *key; key++)
        g_assert_true(bt_editor_type(user->editor, *key));
    bt_user_key(user, BT_KEY_ENTER);
    assert_at(user, "arch", 1, -5, -9, -3);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_half_a_line_changes_nothing(BtUser *user)
{
    bt_editor_mirror_in_line(user->editor);
    g_assert_nonnull(strstr(user->message, "Select"));
    bt_user_choose(user, "arch");
    bt_editor_mirror_in_line(user->editor);
    bt_user_double_click(user, bt_vec3(1, 0, 1));
    bt_user_hover(user, bt_vec3(6, 0, 6));
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_false(bt_user_sees_preview(user));
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/line-transforms/mirrored-copy", test_mirrored_copy);
    bt_test_add_in_panes("/tools/line-transforms/mirror", MODEL, test_mirror_stands_on_the_drawing_plane);
    bt_test_add_in_panes("/tools/line-transforms/turn", MODEL, test_turn);
    bt_test_add_in_panes("/tools/line-transforms/half-a-line", MODEL, test_half_a_line_changes_nothing);
    return g_test_run();
}

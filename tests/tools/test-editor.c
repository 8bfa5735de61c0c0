#include "tools/gestures.h"

static void nudge(BtUser *user, const char *merge_key)
{
    g_auto(BtOpCall) call = bt_op_call_on("translate", "ball");
    bt_op_call_set_vector(&call, "by", bt_vec3(1, 0, 0));
    g_assert_true(bt_editor_commit(user->editor, &call, merge_key));
}

static void test_merge_keys(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
    nudge(user, "x");
    nudge(user, "x");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 4));

    nudge(user, "x");
    nudge(user, "y");
    bt_user_choose(user, "arch");
    nudge(user, "y");
    bt_editor_mark_saved(user->editor, user->editor->committed->document);
    nudge(user, "y");
    nudge(user, NULL);
    nudge(user, NULL);
    g_assert_cmpint(bt_user_undo_all(user), ==, 6);
}

static void test_undo_leaves_views(BtUser *user)
{
    nudge(user, NULL);
    bt_views_zoom(&user->editor->views, user->pane, bt_vec3(1, 0, 2), 3);
    BtVec2 before = bt_user_pointer(user, bt_vec3(3, 0, 3)).pixel;
    bt_editor_undo(user->editor);
    g_assert_cmpfloat(bt_vec2_distance(bt_user_pointer(user, bt_vec3(3, 0, 3)).pixel, before), ==, 0);
    bt_editor_redo(user->editor);
    g_assert_cmpfloat(bt_vec2_distance(bt_user_pointer(user, bt_vec3(3, 0, 3)).pixel, before), ==, 0);
    bt_assert_handle(user, "ball", 0, bt_vec3(6, 0, 4));
}

static void test_selection_follows_document(BtUser *user)
{
    bt_user_click(user, bt_vec3(-5, 0, 6));
    bt_editor_select_all(user->editor);
    bt_assert_selection(user, "arch:0,1,2");
    g_auto(BtOpCall) lock = bt_op_call_on("lock", "arch");
    bt_editor_commit(user->editor, &lock, NULL);
    bt_assert_selection(user, "arch");
    bt_editor_select_all(user->editor);
    bt_assert_selection(user, "ball left right");
    bt_editor_rename(user->editor, "ball", "globe");
    bt_assert_selection(user, "globe");
    bt_editor_undo(user->editor);
    bt_assert_selection(user, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editor/merge-keys", test_merge_keys);
    bt_test_add_in_panes("/editor/undo-leaves-views", BT_TEST_MODEL, test_undo_leaves_views);
    bt_test_add_in_panes("/editor/selection", BT_TEST_MODEL, test_selection_follows_document);
    return g_test_run();
}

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

static const char *refusal(BtUser *user, const BtOpCall *call)
{
    g_assert_false(bt_editor_commit(user->editor, call, NULL));
    return user->message;
}

static void test_errors_name_fields(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL ",{'id': 'id', 'type': 'group'}");
    g_auto(BtOpCall) array = bt_op_call_on("circular-array", "ball");
    bt_op_call_set_number(&array, "count", 0);
    g_assert_true(g_str_has_prefix(refusal(user, &array), "“Count” must"));

    g_auto(BtOpCall) set = bt_op_call_on("set", "ball");
    g_autoptr(BtValue) radius = bt_value_new_number(-1);
    bt_op_call_add_field(&set, bt_schema_find(&bt_operation_find("sphere")->schema, "radius"), radius);
    g_assert_nonnull(strstr(refusal(user, &set), "“Radius” must"));

    /* A name stays as it is, though a key is spelt the same. */
    g_auto(BtOpCall) rename = bt_op_call_on("rename", "ball");
    bt_op_call_set_word(&rename, "id", "id");
    g_assert_cmpstr(refusal(user, &rename), ==, "There is already an object “id”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editor/merge-keys", test_merge_keys);
    bt_test_add_in_panes("/editor/undo-leaves-views", BT_TEST_MODEL, test_undo_leaves_views);
    bt_test_add_in_panes("/editor/selection", BT_TEST_MODEL, test_selection_follows_document);
    g_test_add_func("/editor/errors-name-fields", test_errors_name_fields);
    return g_test_run();
}

#include "tools/curve-form.h"
#include "tools/gestures.h"
#include "tools/operation-tool.h"

static void set_vector(BtUser *user, const char *name, BtVec3 vector)
{
    g_autoptr(BtValue) value = bt_value_new_vector(vector);
    bt_editor_set_tool_option(user->editor, name, value);
}

/* A curve with a knot and a corner, and another that begins just past its end. */
#define HOOK_AND_TAIL \
    "{'id': 'hook', 'type': 'curve', 'degree': 2, 'points': [[1,0,1], [2,0,4], [3,0,1], [4,0,4], [5,0,1]]," \
    " 'knots': [0,0,0,1,1,2,2,2]}," \
    "{'id': 'tail', 'type': 'curve', 'degree': 1, 'points': [[5.01,0,1], [8,0,1]]}"

static void choose_for(BtUser *user, const BtOperation *operation)
{
    bt_user_choose(user, bt_operation_is_on_splines(operation) ? "hook" : "left");
    if (g_str_equal(operation->name, "join")) {
        BtSelection *both = bt_selection_copy(user->editor->selection);
        bt_selection_add(both, "tail");
        bt_editor_select(user->editor, both);
    }
}

static void check_form(BtUser *user, const BtOperation *operation)
{
    BtEditor *editor = user->editor;
    bool failed;
    const char *note = bt_tool_operation_note(editor->tool, &failed);
    g_assert_cmpstr(failed ? note : NULL, ==, NULL);
    g_assert_true(bt_user_sees_preview(user));
    g_autoptr(BtDocument) previewed = bt_document_ref(editor->scene->document);
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_false(bt_user_sees_preview(user));
    g_assert_null(bt_history_undo_label(editor->history));

    choose_for(user, operation);
    bt_user_start(user, operation->name);
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_true(bt_document_equal(editor->committed->document, previewed));
}

static void test_menu_operation(gconstpointer data)
{
    const BtOperation *operation = data;
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, BT_TEST_MODEL "," HOOK_AND_TAIL);
    BtEditor *editor = user->editor;
    const BtDocument *original = editor->committed->document;
    if (bt_schema_find(&operation->schema, "objects")) {
        bt_user_start(user, operation->name);
        g_assert_nonnull(strstr(user->message, "Select an object"));
        g_assert_nonnull(strstr(user->message, operation->label));
    }

    choose_for(user, operation);
    g_clear_pointer(&user->message, g_free);
    bt_user_start(user, operation->name);
    if (bt_tool_operation(editor->tool))
        check_form(user, operation);
    g_assert_true(editor->tool->class == &bt_select_tool);
    g_assert_false(bt_user_sees_preview(user));
    if (operation->adds)
        g_assert_cmpint(editor->committed->n_items, ==, original->n_objects + 1);
    int steps = !bt_document_equal(editor->committed->document, original);
    g_assert_cmpint(bt_user_undo_all(user), ==, steps);
    g_assert_true(editor->scene->document == original);
}

static void test_adjust(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_start(user, "translate");
    set_vector(user, "by", bt_vec3(1, 2, 3));
    bt_assert_handle(user, "ball", 0, bt_vec3(6, 2, 7));

    bool failed;
    bt_editor_set_tool_option(user->editor, "by", NULL);
    g_assert_nonnull(strstr(bt_tool_operation_note(user->editor->tool, &failed), "by"));
    g_assert_true(failed);
    g_assert_false(bt_user_sees_preview(user));
    bt_user_key(user, BT_KEY_ENTER);

    set_vector(user, "by", bt_vec3(0, 0, 1));
    bt_user_click(user, bt_vec3(-5, 0, 4));
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 5));
    bt_assert_selection(user, "arch");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_preview_follows_other_edits(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_start(user, "translate");
    set_vector(user, "by", bt_vec3(0, 0, 1));
    g_auto(BtCall) hide = bt_call_on("hide", "arch");
    g_assert_true(bt_editor_commit(user->editor, &hide, NULL));
    g_assert_true(bt_scene_find(user->editor->scene, "arch")->hidden);
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 5));
    bt_editor_undo(user->editor);
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 4));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        g_autofree char *path = g_strconcat("/operation/menu/", (*operation)->name, NULL);
        if ((*operation)->menu != BT_MENU_NONE)
            g_test_add_data_func(path, *operation, test_menu_operation);
    }
    bt_test_add_in_panes("/operation/adjust", BT_TEST_MODEL, test_adjust);
    bt_test_add_in_panes("/operation/other-edits", BT_TEST_MODEL, test_preview_follows_other_edits);
    return g_test_run();
}

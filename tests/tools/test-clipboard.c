#include "tools/clipboard.h"
#include "tools/gestures.h"
#include "tools/point-sheet.h"

#define GROUPED \
    "{'id': 'g', 'type': 'group', 'transform': [1,0,0,2, 0,1,0,0, 0,0,1,0]}," \
    "{'id': 'rod', 'type': 'curve', 'degree': 1, 'points': [[0,0,0], [1,0,1]], 'parent': 'g', 'locked': " \
    "true}"
#define HEADER "x (mm)\ty (mm)\tz (mm)\tweight\n"

static void test_objects_go_between_editors(BtUser *user)
{
    g_autoptr(BtUser) other = bt_user_new(user->pane, BT_TEST_ARCH);
    bt_user_choose(user, "rod");
    g_autofree char *member = bt_editor_copy(user->editor);
    bt_editor_paste(other->editor, member);
    bt_assert_selection(other, "rod");
    bt_assert_handle(other, "rod", 0, bt_vec3(2, 0, 0));
    g_assert_false(bt_scene_find(other->editor->scene, "rod")->locked);

    bt_user_choose(user, "g");
    g_autofree char *group = bt_editor_copy(user->editor);
    bt_editor_paste(other->editor, group);
    bt_assert_selection(other, "g");
    bt_assert_handle(other, "rod-copy", 1, bt_vec3(3, 0, 1));
    g_assert_cmpint(bt_user_undo_all(other), ==, 2);

    g_assert_null(bt_editor_cut(user->editor));
    g_assert_nonnull(strstr(user->message, "locked"));
}

static void test_cut_and_paste_restores(BtUser *user)
{
    g_autoptr(BtScene) before = bt_scene_ref(user->editor->committed);
    g_assert_null(bt_editor_copy(user->editor));
    g_assert_nonnull(strstr(user->message, "Select"));
    bt_user_choose(user, "right");
    g_autofree char *text = bt_editor_cut(user->editor);
    g_assert_null(bt_scene_find(user->editor->scene, "right"));
    bt_editor_paste(user->editor, text);
    g_assert_true(bt_document_equal(user->editor->committed->document, before->document));
}

static void test_a_new_model_frames_its_first_paste(BtUser *user)
{
    BtEditor *editor = user->editor;
    BtVec2 size = {400, 300};
    bt_editor_open(editor, NULL, NULL);
    bt_editor_projection(editor, BT_PANE_CANVAS, size);
    bt_editor_paste(editor, "x y\n5000 7000\n6000 9000\n");
    bt_editor_projection(editor, BT_PANE_CANVAS, size);
    BtWindow window = editor->views.window;
    g_assert_cmpint(editor->views.plane, ==, BT_PLANE_TOP);
    g_assert_true(window.left > 4000 && window.left < 5000 && window.top > 9000 && window.top < 10000);

    g_free(bt_editor_cut(editor));
    bt_editor_paste(editor, "x z\n0 0\n1 1\n");
    bt_editor_projection(editor, BT_PANE_CANVAS, size);
    g_assert_cmpfloat(editor->views.window.left, ==, window.left);
}

static void test_points_and_tables(BtUser *user)
{
    bt_user_click(user, bt_vec3(-5, 0, 6));
    g_autofree char *text = bt_editor_copy(user->editor);
    g_assert_cmpstr(text, ==, HEADER "-5\t0\t6\t1\n");

    bt_editor_paste(user->editor, "1\t2\n3\t5\n6\t1\n");
    bt_assert_selection(user, "curve");
    bt_assert_handle(user, "curve", 1, bt_vec3(3, 0, 5));
    const char *const others[] = {NULL, "", "hello", "See you at 5"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_clear_pointer(&user->message, g_free);
        bt_editor_paste(user->editor, others[i]);
        g_assert_true(user->message && strstr(user->message, "numbers"));
    }
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_sheet_follows_the_selection(BtUser *user)
{
    BtPointSheet sheet = {user->editor};
    bt_user_choose(user, "ball");
    g_assert_null(bt_sheet_result(&sheet));
    bt_user_click(user, bt_vec3(-3, 0, 2));
    g_assert_true(bt_sheet_follow(&sheet));
    g_assert_cmpint(sheet.row, ==, 2);
    bt_sheet_go(&sheet, -4, 9, BT_ROWS_EXTEND);
    bt_assert_selection(user, "arch:0,1,2");
    g_assert_cmpint(sheet.column, ==, BT_COLUMN_WEIGHT);
    bt_sheet_go(&sheet, 1, 0, BT_ROWS_TOGGLE);
    g_autofree char *text = bt_sheet_copy(&sheet);
    g_assert_cmpstr(text, ==, HEADER "-7\t0\t2\t1\n-3\t0\t2\t1\n");
}

static void test_sheet_edits(BtUser *user)
{
    BtPointSheet sheet = {user->editor};
    bt_user_choose(user, "arch");
    bt_sheet_go(&sheet, 1, BT_COLUMN_Z, BT_ROWS_REPLACE);
    g_assert_true(bt_sheet_enter(&sheet, "1in/2"));
    g_assert_false(bt_sheet_enter(&sheet, "1 +"));
    bt_assert_handle(user, "arch", 1, bt_vec3(-5, 0, 12.7));
    bt_sheet_paste(&sheet, "8\n9\n", false);
    bt_assert_handle(user, "arch", 2, bt_vec3(-3, 0, 9));
    bt_assert_selection(user, "arch:1");

    bt_sheet_select_all(&sheet);
    bt_sheet_paste(&sheet, "5;0;1,5\n7;0;2\n", false);
    bt_sheet_follow(&sheet);
    g_assert_cmpint(bt_sheet_result(&sheet)->handles->count, ==, 2);
    g_assert_cmpfloat(bt_sheet_value(bt_sheet_result(&sheet), 0, BT_COLUMN_Z), ==, 1.5);
    g_assert_cmpint(bt_user_undo_all(user), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/tools/clipboard/objects-go-between-editors", GROUPED,
                         test_objects_go_between_editors);
    bt_test_add_in_panes("/tools/clipboard/cut-and-paste-restores", BT_TEST_MODEL,
                         test_cut_and_paste_restores);
    bt_test_add_in_panes("/tools/clipboard/a-new-model-frames-its-first-paste", BT_TEST_MODEL,
                         test_a_new_model_frames_its_first_paste);
    bt_test_add_in_panes("/tools/clipboard/points-and-tables", BT_TEST_MODEL, test_points_and_tables);
    bt_test_add_in_panes("/tools/sheet/follows-the-selection", BT_TEST_MODEL,
                         test_sheet_follows_the_selection);
    bt_test_add_in_panes("/tools/sheet/edits", BT_TEST_MODEL, test_sheet_edits);
    return g_test_run();
}

#include "tools/gestures.h"
#include "tools/grouping.h"
#include "tools/object-tree.h"

#define THING(id, more) "{'id': '" id "', 'type': 'group'" more "}"
#define MODEL \
    THING("a", ", 'parent': 'inner'") \
    "," THING("b", "") "," THING("c", ", 'parent': 'outer'") "," THING("outer", "") "," THING( \
        "inner", ", 'parent': 'outer'")

/* A dot for each level. */
static void expect_rows(const BtObjectTree *tree, const char *expected)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int row = 0; row < (int)tree->rows->len; row++) {
        BtTreePlace place = tree->places[g_array_index(tree->rows, int, row)];
        g_assert_cmpint(place.row, ==, row);
        g_string_append_printf(rows, "%s%.*s%s", row ? " " : "", place.depth, "....",
                               bt_object_tree_object(tree, row)->id);
    }
    g_assert_cmpstr(rows->str, ==, expected);
}

static void test_folding(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, MODEL);
    g_autoptr(BtObjectTree) tree = bt_object_tree_new();
    bt_object_tree_show(tree, user->editor->committed->document);
    expect_rows(tree, "outer .inner ..a .c b");
    bt_object_tree_fold(tree, "inner", true);
    expect_rows(tree, "outer .inner .c b");
    bt_object_tree_fold(tree, "outer", true);
    expect_rows(tree, "outer b");

    bt_editor_select_all(user->editor);
    g_assert_false(bt_object_tree_reveal(tree, user->editor->selection));
    bt_user_choose(user, "a");
    g_assert_true(bt_object_tree_reveal(tree, user->editor->selection));
    expect_rows(tree, "outer .inner ..a .c b");
}

static void test_dropping(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, MODEL "," BT_TEST_BALL);
    const BtDocument *document = user->editor->committed->document;
    g_assert_cmpstr(bt_drop_group(document, "inner"), ==, "inner");
    g_assert_null(bt_drop_group(document, "ball"));
    bt_user_choose(user, "inner");
    g_assert_false(bt_drop_is_useful(document, user->editor->selection, "a"));
    g_assert_false(bt_drop_is_useful(document, user->editor->selection, "outer"));
    g_assert_true(bt_drop_is_useful(document, user->editor->selection, NULL));

    bt_user_choose(user, "ball");
    bt_editor_move_to_group(user->editor, user->editor->selection, "inner");
    g_assert_cmpstr(bt_drop_group(user->editor->committed->document, "ball"), ==, "inner");
    bt_user_start(user, "leave-group");
    g_assert_cmpstr(bt_drop_group(user->editor->committed->document, "ball"), ==, "outer");
    bt_user_start(user, "leave-group");
    bt_user_start(user, "leave-group");
    g_assert_nonnull(strstr(user->message, "choose a member"));
    g_assert_cmpint(bt_user_undo_all(user), ==, 3);
}

static void test_a_group_stands_for_what_it_holds(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, MODEL "," BT_TEST_BALL "," BT_TEST_ARCH);
    BtEditor *editor = user->editor;
    bt_user_choose(user, "ball");
    bt_editor_move_to_group(editor, editor->selection, "a");
    bt_user_choose(user, "outer");
    bt_editor_select(editor, bt_selection_ungrouped(editor->selection, editor->committed));
    bt_assert_selection(user, "ball");
    bt_user_choose(user, "b");
    bt_editor_select(editor, bt_selection_ungrouped(editor->selection, editor->committed));
    g_assert_cmpint(bt_selection_count(editor->selection), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/object-tree/folding", test_folding);
    g_test_add_func("/tools/object-tree/dropping", test_dropping);
    g_test_add_func("/tools/object-tree/a-group-stands-for-what-it-holds",
                    test_a_group_stands_for_what_it_holds);
    return g_test_run();
}

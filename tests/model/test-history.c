#include "model/history.h"
#include "support/support.h"

static void test_undo_and_redo(void)
{
    g_autoptr(BtDocument) start = bt_document_new(), a = bt_document_new(), b = bt_document_new();
    g_autoptr(BtHistory) history = bt_history_new(start);
    g_assert_false(bt_history_undo(history));
    g_assert_null(bt_history_undo_label(history));

    bt_history_push(history, a, "A");
    bt_history_push(history, b, "B");
    g_assert_false(bt_history_redo(history));
    g_assert_true(bt_history_undo(history));
    g_assert_true(bt_history_current(history) == a);
    g_assert_cmpstr(bt_history_undo_label(history), ==, "A");
    g_assert_cmpstr(bt_history_redo_label(history), ==, "B");
    g_assert_true(bt_history_redo(history));
    g_assert_true(bt_history_current(history) == b);

    g_assert_true(bt_history_undo(history) && bt_history_undo(history));
    bt_history_push(history, b, "C");
    g_assert_null(bt_history_redo_label(history));
    g_assert_true(bt_history_undo(history));
    g_assert_true(bt_history_current(history) == start);
}

static void test_amend(void)
{
    g_autoptr(BtDocument) start = bt_document_new(), a = bt_document_new(), b = bt_document_new();
    g_autoptr(BtHistory) history = bt_history_new(start);
    bt_history_push(history, a, "Nudge");
    bt_history_amend(history, b);
    g_assert_true(bt_history_current(history) == b);
    g_assert_cmpstr(bt_history_undo_label(history), ==, "Nudge");
    g_assert_true(bt_history_undo(history));
    g_assert_true(bt_history_current(history) == start);
}

static void test_modified(void)
{
    g_autoptr(BtDocument) start = bt_document_new(), a = bt_document_new();
    g_autoptr(BtHistory) history = bt_history_new(start);
    g_assert_false(bt_history_is_modified(history));
    bt_history_push(history, a, "A");
    g_assert_true(bt_history_is_modified(history));

    bt_history_mark_saved(history, a);
    bt_history_undo(history);
    g_assert_true(bt_history_is_modified(history));
    bt_history_redo(history);
    g_assert_false(bt_history_is_modified(history));

    bt_history_mark_saved(history, NULL);
    g_assert_true(bt_history_is_modified(history));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/undo-and-redo", test_undo_and_redo);
    g_test_add_func("/history/amend", test_amend);
    g_test_add_func("/history/modified", test_modified);
    return g_test_run();
}

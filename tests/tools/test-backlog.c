/* With no patience every edit is late, and must come to the same as if it had been waited for. */
#include "support/support.h"
#include "tools/backlog.h"
#include "tools/nudge.h"
#include "tools/operation-tool.h"
#include "tools/tool.h"
#include "tools/transform-tool.h"

static BtEditor *editor_new(int patience)
{
    g_autoptr(BtLoaded) loaded =
        bt_test_load("{'batten': 1, 'objects': [{'id': 'c', 'type': 'curve', 'degree': 3, 'points': "
                     "[[0, 0, 0], [1, 2, 0], [2, -1, 0], [3, 2, 0], [4, 0, 0], [5, 1, 0], [6, 0, 0]]}]}");
    BtEditor *editor = bt_editor_new((BtListener){0});
    bt_editor_open(editor, loaded->document, NULL);
    bt_editor_set_patience(editor, patience);
    BtSelection *selection = bt_selection_new();
    bt_selection_add(selection, "c");
    bt_editor_select(editor, selection);
    return editor;
}

static void await(BtEditor *editor)
{
    while (bt_editor_awaited(editor))
        g_main_context_iteration(NULL, TRUE);
}

static BtOpCall shift_by(double distance)
{
    BtOpCall call = bt_op_call_on("translate", "c");
    bt_op_call_set_vector(&call, "by", bt_vec3(distance, 0, 0));
    return call;
}

static void take_step(BtEditor *editor, int kind, double distance)
{
    g_auto(BtOpCall) call = shift_by(distance);
    if (kind < 3) {
        bt_editor_catch_up(editor);
        bt_editor_preview_soon(editor, &call);
    } else if (kind < 5) {
        bt_editor_commit_soon(editor, &call, NULL);
    } else if (kind == 5) {
        bt_editor_commit(editor, &call, NULL);
    } else {
        bt_editor_catch_up(editor);
        bt_editor_end_preview(editor);
        (kind == 6 ? bt_editor_undo_soon : bt_editor_redo_soon)(editor);
    }
}

static void test_late_edits_come_to_the_same(void)
{
    g_autoptr(BtEditor) prompt = editor_new(G_MAXINT), late = editor_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 600; i++) {
        int kind = g_rand_int_range(random, 0, 8), distance = g_rand_int_range(random, 1, 4);
        take_step(prompt, kind, distance);
        take_step(late, kind, distance);
        g_assert_null(bt_editor_awaited(prompt));
        if (g_rand_int_range(random, 0, 3) > 0)
            continue;
        await(late);
        g_assert_true(bt_document_equal(prompt->committed->document, late->committed->document));
        g_assert_true(bt_document_equal(prompt->scene->document, late->scene->document));
    }
}

static void move_by_keys(BtEditor *editor)
{
    BtPointer pointer = {
        BT_PANE_CANVAS, bt_editor_projection(editor, BT_PANE_CANVAS, bt_vec2(400, 300)), {200, 150}};
    bt_editor_motion(editor, &pointer);
    bt_editor_start_gesture(editor, BT_GESTURE_MOVE);
    for (const char *typed = "x25"; *typed; typed++)
        bt_editor_type(editor, *typed);
    await(editor);
    g_assert_cmpfloat(editor->scene->hull.min.x, ==, 25);
    bt_editor_key(editor, BT_KEY_ENTER);
    await(editor);
    bt_editor_nudge(editor, &pointer, bt_vec2(1, 0));
    await(editor);
    g_assert_cmpfloat(editor->committed->hull.min.x, >, 25);
}

static void test_late_transforms_come_to_the_same(void)
{
    g_autoptr(BtEditor) prompt = editor_new(G_MAXINT), late = editor_new(0);
    move_by_keys(prompt);
    move_by_keys(late);
    g_assert_true(bt_document_equal(prompt->committed->document, late->committed->document));
}

static void test_giving_up_changes_nothing(void)
{
    g_autoptr(BtEditor) editor = editor_new(0);
    g_auto(BtOpCall) call = shift_by(1);
    bt_editor_commit_soon(editor, &call, NULL);
    g_assert_true(bt_editor_awaits_commit(editor));
    bt_editor_give_up(editor);
    bt_editor_preview_soon(editor, &call);
    await(editor);
    g_assert_true(editor->scene != editor->committed);
    g_assert_false(bt_history_is_modified(editor->history));
}

static void start(BtEditor *editor, const char *name)
{
    BtProjection view = bt_editor_projection(editor, BT_PANE_CANVAS, bt_vec2(400, 400));
    bt_editor_start_operation(editor, bt_operation_find(name), &view);
}

static void test_forms(gconstpointer name)
{
    g_autoptr(BtEditor) prompt = editor_new(G_MAXINT), late = editor_new(0);
    start(prompt, name);
    start(late, name);
    g_assert_true(late->scene == late->committed);
    await(late);
    g_assert_true(late->scene != late->committed);
    g_assert_true(bt_document_equal(prompt->scene->document, late->scene->document));
    bt_editor_key(late, BT_KEY_ESCAPE);

    bt_backlog_forget(late->backlog);
    start(late, name);
    bt_editor_give_up(late);
    g_assert_true(late->tool->class == &bt_select_tool);

    /* Enter need not wait for the preview. */
    bt_backlog_forget(late->backlog);
    start(late, name);
    bt_editor_key(late, BT_KEY_ENTER);
    bt_editor_key(prompt, BT_KEY_ENTER);
    await(late);
    g_assert_true(bt_history_is_modified(late->history));
    g_assert_true(bt_document_equal(prompt->committed->document, late->committed->document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backlog/late", test_late_edits_come_to_the_same);
    g_test_add_func("/backlog/give-up", test_giving_up_changes_nothing);
    g_test_add_data_func("/backlog/operation", "fair", test_forms);
    g_test_add_data_func("/backlog/construction", "extrude", test_forms);
    g_test_add_func("/backlog/late-transforms-come-to-the-same", test_late_transforms_come_to_the_same);
    return g_test_run();
}

#include "geom/closest.h"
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
    BtSelection *chosen = bt_selection_new();
    bt_selection_add(chosen, g_str_has_prefix(operation->name, "fit") ? "scan"
                             : bt_operation_is_on_splines(operation)  ? "hook"
                                                                      : "left");
    if (g_str_equal(operation->name, "join") || operation->menu == BT_MENU_ARRANGE)
        bt_selection_add(chosen, "tail");
    if (operation->menu == BT_MENU_ARRANGE)
        bt_selection_add(chosen, "ball");
    bt_editor_select(user->editor, chosen);
}

static void check_form(BtUser *user, const BtOperation *operation, const BtSelection *chosen)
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
    g_assert_true(bt_selection_equal(editor->selection, chosen));

    bt_user_start(user, operation->name);
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_true(bt_document_equal(editor->committed->document, previewed));
}

static void test_menu_operation(gconstpointer data)
{
    const BtOperation *operation = data;
    g_autoptr(BtUser) user =
        bt_user_new(BT_PANE_VIEWPORT, BT_TEST_MODEL
                    "," HOOK_AND_TAIL
                    ",{'id': 'scan', 'type': 'points', 'points': [[0,0,0], [3,0,1], [3,2,0], [0,3,1]]}");
    BtEditor *editor = user->editor;
    const BtDocument *original = editor->committed->document;
    if (bt_schema_find(&operation->schema, "objects")) {
        bt_user_start(user, operation->name);
        g_assert_nonnull(strstr(user->message, "Select an object"));
        g_assert_nonnull(strstr(user->message, operation->label));
    }

    choose_for(user, operation);
    g_autoptr(BtSelection) chosen = bt_selection_copy(editor->selection);
    g_clear_pointer(&user->message, g_free);
    bt_user_start(user, operation->name);
    if (bt_tool_operation(editor->tool))
        check_form(user, operation, chosen);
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
    g_assert_nonnull(strstr(bt_tool_operation_note(user->editor->tool, &failed), "“By”"));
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
    g_auto(BtOpCall) hide = bt_op_call_on("hide", "arch");
    g_assert_true(bt_editor_commit(user->editor, &hide, NULL));
    g_assert_true(bt_scene_find(user->editor->scene, "arch")->hidden);
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 5));
    bt_editor_undo(user->editor);
    bt_assert_handle(user, "ball", 0, bt_vec3(5, 0, 4));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static const BtCurve *curve_of(const BtUser *user, const char *id)
{
    return bt_scene_find(user->editor->scene, id)->result->shapes[0].curve;
}

static void test_split_by_pointing(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_user_start(user, "split");
    bt_user_hover(user, bt_vec3(-4, 0, 3.5));
    bt_assert_handle(user, "arch-2", 0, bt_vec3(-4, 0, 3.5));
    bt_user_click(user, bt_vec3(5, 0, -8));
    g_assert_nonnull(strstr(user->message, "Click on the selected shape"));
    g_assert_null(bt_history_undo_label(user->editor->history));

    bt_user_click(user, bt_vec3(-6, 0, 3.5));
    bt_assert_handle(user, "arch", 2, bt_vec3(-6, 0, 3.5));
    bt_assert_handle(user, "arch-2", 0, bt_vec3(-6, 0, 3.5));
    bt_assert_selection(user, "arch arch-2");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_knots_by_pointing(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_user_start(user, "insert-knot");
    bt_user_click(user, bt_vec3(-6, 0, 3.5));
    g_assert_cmpfloat_with_epsilon(curve_of(user, "arch")->basis.knots[3], 0.25, 0.005);

    bt_user_start(user, "move-knot");
    bt_user_click(user, bt_vec3(-6.2, 0, 3.3));
    bt_user_click(user, bt_vec3(-4, 0, 3.5));
    g_assert_cmpfloat_with_epsilon(curve_of(user, "arch")->basis.knots[3], 0.75, 0.005);

    bt_user_start(user, "remove-knot");
    bt_user_click(user, bt_curve_point(curve_of(user, "arch"), 0.7));
    g_assert_cmpint(curve_of(user, "arch")->basis.count, ==, 3);
    g_assert_cmpint(bt_user_undo_all(user), ==, 3);
}

static void test_count_or_tolerance(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_user_start(user, "rebuild");
    g_autoptr(BtValue) count = bt_value_new_number(7);
    bt_editor_set_tool_option(user->editor, "count", count);
    bool failed;
    g_assert_nonnull(strstr(bt_tool_operation_note(user->editor->tool, &failed), "Points: 3 → 7."));
    g_assert_null(bt_record_value(user->editor->tool->options, "tolerance"));
    g_assert_cmpint(curve_of(user, "arch")->basis.count, ==, 7);
}

static void check_option(const BtUser *user, const char *name, double expected)
{
    g_assert_cmpfloat_with_epsilon(bt_record_number(user->editor->tool->options, name), expected, 0.1);
}

#define FRAME \
    "{'id': 'frame', 'type': 'curve', 'degree': 1, 'periodic': true, 'points': [[0,0,-6], [6,0,-6], " \
    "[6,0,0], [0,0,0]]}"

static void test_drag_offset(BtUser *user)
{
    bt_user_choose(user, "frame");
    bt_user_start(user, "offset");
    bt_user_drag(user, bt_vec3(3, 0, 0), bt_vec3(3, 0, -1));
    check_option(user, "distance", -1);
    bt_user_drag(user, bt_vec3(3, 0, 0), bt_vec3(-1.2, 0, 1.6));
    check_option(user, "distance", 2);
    bt_user_click(user, bt_vec3(-8, 0, -8));
    bt_assert_selection(user, "frame-offset");

    bt_user_choose(user, "arch");
    bt_user_start(user, "offset");
    bt_user_drag(user, bt_vec3(-5, 0, 4), bt_vec3(-5, 0, 5.5));
    bt_assert_near(bt_curve_closest(curve_of(user, "arch-offset"), bt_vec3(-5, 0, 9)).point,
                   bt_vec3(-5, 0, 5.5), 0.1);
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_drag_length_and_radius(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_user_start(user, "extend");
    bt_user_drag(user, bt_vec3(-7, 0, 2), bt_vec3(-7, 0, 1));
    check_option(user, "length", 1);
    g_assert_cmpstr(bt_record_word(user->editor->tool->options, "end"), ==, "start");
    bt_user_key(user, BT_KEY_ESCAPE);

    bt_user_choose(user, "frame");
    bt_user_start(user, "round-corners");
    double inward = 1 - G_SQRT2 / 2;
    bt_user_drag(user, bt_vec3(0, 0, 0), bt_vec3(inward, 0, -inward));
    check_option(user, "radius", 1);
}

#define THROUGH "{'id': 'path', 'type': 'interpolate', 'points': [[0,0,0], [4,0,0], [4,0,3], [0,0,3]]}"

static void test_close_construction(BtUser *user)
{
    bt_user_choose(user, "path");
    bt_user_start(user, "close");
    g_assert_true(curve_of(user, "path")->basis.periodic);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        g_autofree char *path = g_strconcat("/operation/menu/", (*operation)->name, NULL);
        /* Those that take inputs are in test-construction-tool.c. */
        if ((*operation)->menu != BT_MENU_NONE && (*operation)->menu != BT_MENU_CONSTRUCT)
            g_test_add_data_func(path, *operation, test_menu_operation);
    }
    bt_test_add_in_panes("/operation/adjust", BT_TEST_MODEL, test_adjust);
    bt_test_add_in_panes("/operation/other-edits", BT_TEST_MODEL, test_preview_follows_other_edits);
    bt_test_add_in_panes("/operation/split", BT_TEST_MODEL, test_split_by_pointing);
    bt_test_add_in_panes("/operation/knots", BT_TEST_MODEL, test_knots_by_pointing);
    bt_test_add_in_panes("/operation/count-or-tolerance", BT_TEST_MODEL, test_count_or_tolerance);
    bt_test_add_in_panes("/operation/drag-offset", BT_TEST_ARCH "," FRAME, test_drag_offset);
    bt_test_add_in_panes("/operation/drag-length-and-radius", BT_TEST_ARCH "," FRAME,
                         test_drag_length_and_radius);
    bt_test_add_in_panes("/operation/close-construction", THROUGH, test_close_construction);
    return g_test_run();
}

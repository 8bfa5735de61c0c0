#include "tools/board.h"
#include "tools/gestures.h"
#include "tools/view-commands.h"

#define PANE_SIZE bt_vec2(600, 400)

static BtView view_of(const BtUser *user)
{
    return bt_views_get(&user->editor->views, user->pane);
}

static bool shows(const BtUser *user, BtView view)
{
    BtView present = view_of(user);
    return bt_view_equal(&present, &view);
}

static BtVec2 pixel_of(const BtUser *user, BtVec3 place)
{
    return bt_user_pointer(user, place).pixel;
}

static void assert_in_middle(const BtUser *user, BtVec3 place, double pixels)
{
    g_assert_cmpfloat(bt_vec2_distance(pixel_of(user, place), bt_vec2(300, 200)), <, pixels);
}

static void test_zoom_to_box(BtUser *user)
{
    BtView start = view_of(user);
    BtVec3 low = {-2, 0, -3}, high = {2, 0, 3};
    bt_editor_use_tool(user->editor, &bt_bezier_tool);
    bt_editor_start_zoom_box(user->editor);
    bt_user_drag(user, low, high);
    g_assert_true(user->editor->tool->class == &bt_bezier_tool);
    assert_in_middle(user, bt_vec3(0, 0, 0), 20);
    g_assert_cmpfloat_with_epsilon(pixel_of(user, low).y - pixel_of(user, high).y, 400, 20);

    bt_editor_step_view(user->editor, user->pane, BT_TRAIL_BACK);
    bt_editor_start_zoom_box(user->editor);
    bt_user_press(user, low);
    bt_user_hover(user, high);
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_true(shows(user, start));
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_a_still_pointer_follows_the_view(BtUser *user)
{
    BtVec3 place = {5, 0, 4};
    BtPointer pointer = bt_user_pointer(user, place);
    bt_editor_track_pointer(user->editor, &pointer);
    bt_editor_zoom(user->editor, user->pane, PANE_SIZE, 2);
    double moved = bt_vec2_distance(pixel_of(user, place), pointer.pixel);
    g_assert_cmpfloat(moved, >, 10);
    g_assert_cmpfloat_with_epsilon(bt_pointer_distance(&user->editor->pointer, place), moved, 1e-9);
}

static void test_frame_selection(BtUser *user)
{
    bt_editor_frame_selection(user->editor, user->pane, PANE_SIZE);
    g_assert_nonnull(strstr(user->message, "Select"));

    bt_user_choose(user, "ball");
    bt_editor_frame_selection(user->editor, user->pane, PANE_SIZE);
    assert_in_middle(user, bt_vec3(5, 0, 4), 1e-6);
    g_assert_cmpfloat(pixel_of(user, bt_vec3(5, 0, 6)).y, >, 0);
    g_assert_cmpfloat(pixel_of(user, bt_vec3(5, 0, 6)).y, <, 120);

    BtSelection *point = bt_selection_new();
    bt_selection_add_point(point, "arch", 1);
    bt_editor_select(user->editor, point);
    double pixel = bt_user_view(user).pixel;
    bt_editor_frame_selection(user->editor, user->pane, PANE_SIZE);
    assert_in_middle(user, bt_vec3(-5, 0, 6), 1e-6);
    g_assert_cmpfloat_with_epsilon(bt_user_view(user).pixel, pixel, 1e-12);
}

static void test_bring_into_view(BtUser *user)
{
    BtView start = view_of(user);
    bt_user_choose(user, "ball");
    bt_editor_bring_selection_into_view(user->editor, user->pane, PANE_SIZE);
    g_assert_true(shows(user, start));

    bt_views_zoom(&user->editor->views, user->pane, bt_vec3(-5, 0, 4), 4);
    g_assert_cmpfloat(pixel_of(user, bt_vec3(5, 0, 4)).x, >, PANE_SIZE.x);
    bt_editor_bring_selection_into_view(user->editor, user->pane, PANE_SIZE);
    g_assert_cmpfloat(pixel_of(user, bt_vec3(5, 0, 4)).x, <, PANE_SIZE.x);
}

static void turn_wheel(BtUser *user, double now)
{
    bt_view_trail_mark_burst(&user->editor->trail, &user->editor->views, user->pane, now);
    bt_views_zoom(&user->editor->views, user->pane, bt_vec3(1, 0, 1), 1.1);
}

static bool step(BtUser *user, BtTrailWay way)
{
    return bt_view_trail_step(&user->editor->trail, &user->editor->views, user->pane, way);
}

static void test_trail(BtUser *user)
{
    BtView first = view_of(user);
    for (int i = 0; i < 10; i++)
        turn_wheel(user, 100 + 0.3 * i);
    BtView second = view_of(user);
    turn_wheel(user, 105);
    BtView third = view_of(user);

    g_assert_true(step(user, BT_TRAIL_BACK) && shows(user, second));
    g_assert_true(step(user, BT_TRAIL_BACK) && shows(user, first));
    g_assert_false(step(user, BT_TRAIL_BACK));
    g_assert_true(step(user, BT_TRAIL_FORWARD) && step(user, BT_TRAIL_FORWARD) && shows(user, third));
    g_assert_true(step(user, BT_TRAIL_BACK));

    /* A command that moves nothing is no step; one that does ends the way forward. */
    bt_editor_go_to(user->editor, user->pane, &second);
    g_assert_true(
        bt_view_trail_can_step(&user->editor->trail, &user->editor->views, user->pane, BT_TRAIL_FORWARD));
    bt_editor_face(user->editor, user->pane, PANE_SIZE, BT_PLANE_RIGHT);
    g_assert_false(step(user, BT_TRAIL_FORWARD));
    g_assert_true(step(user, BT_TRAIL_BACK) && shows(user, second));

    for (int i = 0; i < BT_TRAIL_LENGTH + 20; i++)
        turn_wheel(user, 200 + i);
    int steps = 0;
    while (step(user, BT_TRAIL_BACK))
        steps++;
    g_assert_cmpint(steps, ==, BT_TRAIL_LENGTH);
}

static void test_named_views(BtUser *user)
{
    BtEditor *editor = user->editor;
    BtView saved = view_of(user);
    g_assert_true(bt_editor_save_view(editor, user->pane, "艏 <1>"));
    g_assert_true(bt_history_is_modified(editor->history));
    bt_editor_face(editor, user->pane, PANE_SIZE, BT_PLANE_TOP);
    g_assert_true(bt_editor_rename_view(editor, "艏 <1>", "bow"));
    bt_editor_recall_view(editor, BT_PANE_CANVAS, "bow");
    g_assert_true(shows(user, saved));
    g_assert_true(step(user, BT_TRAIL_BACK));
    BtView turned = view_of(user);
    g_assert_true(bt_editor_delete_view(editor, "bow"));
    g_assert_cmpint(bt_user_undo_all(user), ==, 3);
    g_assert_cmpint(editor->committed->document->n_views, ==, 0);
    g_assert_true(shows(user, turned));
}

static void test_each_canvas_has_its_plane_and_window(void)
{
    static const BtVec3 kept[] = {{1, 2, 0}, {1, 0, 3}, {0, 2, 3}};
    for (BtPane pane = BT_PANE_TOP; pane <= BT_PANE_RIGHT; pane++) {
        g_autoptr(BtUser) user = bt_user_new(pane, BT_TEST_BALL);
        BtView main = bt_views_get(&user->editor->views, BT_PANE_CANVAS);
        g_assert_cmpfloat_with_epsilon(bt_user_view(user).pixel,
                                       bt_editor_projection(user->editor, BT_PANE_TOP, PANE_SIZE).pixel,
                                       1e-12);
        bt_editor_use_tool(user->editor, &bt_bezier_tool);
        bt_user_click(user, bt_vec3(1, 2, 3));
        bt_user_click(user, bt_vec3(-9, -9, -9));
        bt_user_key(user, BT_KEY_ENTER);
        const BtResult *curve = user->editor->committed->items[1].result;
        bt_assert_near(bt_value_vectors(curve->handles)[0], kept[pane - BT_PANE_TOP], 0.02);

        bt_editor_frame_all(user->editor, pane, PANE_SIZE);
        BtView after = bt_views_get(&user->editor->views, BT_PANE_CANVAS);
        g_assert_true(bt_view_equal(&main, &after));
        g_assert_false(
            bt_view_trail_step(&user->editor->trail, &user->editor->views, BT_PANE_CANVAS, BT_TRAIL_BACK));
    }
}

static void assert_scale(const BtBoard *board, double scale)
{
    BtMapping mapping = bt_sheet_mapping(&board->sheet);
    g_assert_cmpfloat_with_epsilon(bt_mapping_scale(&mapping).x, scale, 1e-9);
    g_assert_cmpfloat(bt_vec2_distance(bt_mapping_frame(&mapping).min, mapping.viewport.min), <, 1e-9);
}

static void test_the_board_keeps_a_true_scale(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
    BtBoard board =
        bt_board_new(user->editor, &(BtView){.plane = BT_PLANE_FRONT, .window = {0, 0, 400, 100}});
    g_assert_true(bt_board_start_true_scale(&board, NULL));
    g_assert_cmpfloat(board.sheet.page.size.x, ==, 297);
    assert_scale(&board, 0.5);
    g_assert_true(bt_board_set_window(&board, (BtWindow){0, 0, 100, 60}, NULL));
    g_assert_cmpfloat(bt_rect_size(board.sheet.viewport).x, ==, 50);
    g_assert_true(bt_board_set_viewport(&board, (BtRect){{10, 10}, {110, 40}}, NULL));
    g_assert_cmpfloat(board.sheet.view.window.right, ==, 150);
    g_assert_true(bt_board_set_page(&board, bt_paper_page(2), NULL));
    assert_scale(&board, 0.5);

    g_autoptr(GError) error = NULL;
    g_assert_false(bt_board_set_window(&board, (BtWindow){0, 0, 1000, 60}, &error));
    bt_assert_message(error, "needs 500 × 30 mm");
    assert_scale(&board, 0.5);
    bt_board_choose_view(&board, "camera");
    g_assert_cmpfloat(board.scale, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/views/zoom-to-box", BT_TEST_ARCH, test_zoom_to_box);
    bt_test_add_in_panes("/views/frame-selection", BT_TEST_MODEL, test_frame_selection);
    bt_test_add_in_panes("/views/still-pointer", BT_TEST_MODEL, test_a_still_pointer_follows_the_view);
    bt_test_add_in_panes("/views/bring-into-view", BT_TEST_MODEL, test_bring_into_view);
    bt_test_add_in_panes("/views/trail", BT_TEST_MODEL, test_trail);
    bt_test_add_in_panes("/views/named-views", BT_TEST_MODEL, test_named_views);
    g_test_add_func("/views/each-canvas-has-its-plane-and-window", test_each_canvas_has_its_plane_and_window);
    g_test_add_func("/views/the-board-keeps-a-true-scale", test_the_board_keeps_a_true_scale);
    return g_test_run();
}

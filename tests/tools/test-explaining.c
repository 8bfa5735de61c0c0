#include "tools/board.h"
#include "tools/explaining.h"
#include "tools/gestures.h"
#include "tools/render-keys.h"
#include "view/ray-view.h"

static void set_window(BtUser *user, const double sides[4])
{
    g_autoptr(BtValue) value = bt_value_new_grid(sides, 1, 1, 4);
    bt_editor_set_explain(user->editor, bt_schema_param(&bt_explain_schema, BT_EXPLAIN_CLIP_WINDOW), value);
}

static void assert_window(const BtUser *user, double left, double bottom, double right, double top)
{
    const double *sides = bt_explain_numbers(&user->editor->views.explain, BT_EXPLAIN_CLIP_WINDOW),
                 expected[] = {left, bottom, right, top};
    for (int i = 0; i < 4; i++)
        g_assert_cmpfloat_with_epsilon(sides[i], expected[i], 0.02);
}

static void test_dragging_the_window(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_ARCH);
    bt_editor_set_topic(user->editor, BT_TOPIC_CLIPPING);
    set_window(user, (const double[]){0, -4, 6, 0});
    bt_user_drag(user, bt_vec3(6, 0, 0), bt_vec3(8, 0, 1));
    assert_window(user, 0, -4, 8, 1);
    bt_user_drag(user, bt_vec3(0, 0, -2), bt_vec3(-1, 0, -5));
    assert_window(user, -1, -7, 7, -2);

    bt_user_press(user, bt_vec3(7, 0, -2));
    bt_user_hover(user, bt_vec3(9, 0, 3));
    assert_window(user, -1, -7, 9, 3);
    bt_user_key(user, BT_KEY_ESCAPE);
    set_window(user, (const double[]){3, 0, 3, 1});
    g_assert_nonnull(user->message);
    assert_window(user, -1, -7, 7, -2);
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_a_ray_holds_the_render_pane(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_RENDER, BT_TEST_BALL);
    const BtViews *views = &user->editor->views;
    BtVec3 eye = views->camera.eye, center = {5, 0, 4};
    BtPointer pointer = bt_user_pointer(user, center);
    bt_editor_set_topic(user->editor, BT_TOPIC_RAY);
    bt_render_pane_click(user->editor, &pointer);
    g_assert_cmpfloat(bt_vec3_distance(views->camera.eye, eye), >, 1);
    bt_assert_near(bt_rendered_camera(views).eye, eye, 0);
    bt_assert_near(bt_views_at_rest(views).camera.eye, eye, 0);

    const double *pixel = bt_explain_numbers(&views->explain, BT_EXPLAIN_PIXEL);
    BtProjection picture = bt_ray_projection(user->editor->scene, views);
    BtRay ray = bt_projection_ray(&picture, bt_vec2(pixel[0] + 0.5, pixel[1] + 0.5));
    bt_assert_near(bt_ray_at(ray, bt_vec3_distance(ray.origin, center)), center, 0.1);

    bt_editor_set_topic(user->editor, BT_TOPIC_NONE);
    bt_assert_near(views->camera.eye, eye, 0);
    bt_assert_selection(user, "");
}

static void test_a_figure_makes_room_for_the_plot(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_ARCH);
    bt_editor_set_topic(user->editor, BT_TOPIC_SPLINES);
    bt_assert_selection(user, "arch");
    BtView view = bt_views_get(&user->editor->views, BT_PANE_CANVAS);
    BtBoard board = bt_board_new(user->editor, &view);
    double bottom = board.sheet.viewport.max.y;
    bt_board_show_lesson(&board);
    g_assert_true(board.sheet.shows[BT_SHOW_CONSTRUCTION] && !board.sheet.shows[BT_SHOW_HULL] &&
                  !board.sheet.shows[BT_SHOW_PIXELS]);
    g_assert_cmpfloat(board.sheet.viewport.max.y, <, 0.75 * board.sheet.page.size.y);
    bt_board_set_show(&board, BT_SHOW_BASIS, false);
    g_assert_cmpfloat(board.sheet.viewport.max.y, ==, bottom);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/explaining/dragging-the-window", test_dragging_the_window);
    g_test_add_func("/explaining/a-ray-holds-the-render-pane", test_a_ray_holds_the_render_pane);
    g_test_add_func("/explaining/a-figure-makes-room-for-the-plot", test_a_figure_makes_room_for_the_plot);
    return g_test_run();
}

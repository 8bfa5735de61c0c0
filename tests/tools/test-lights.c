/* Lights in the panes, the render pane's own keys, and the export frame. */
#include "tools/gestures.h"
#include "tools/light-handles.h"
#include "tools/look-commands.h"
#include "tools/render-keys.h"

#define PANE_SIZE bt_vec2(600, 400)

static const BtLight *selected_light(const BtUser *user)
{
    g_assert_cmpint(user->editor->selection->light, >=, 0);
    return &user->editor->committed->lights[user->editor->selection->light];
}

static BtVec3 place_at(const BtUser *user, double x, double y)
{
    BtProjection view = bt_user_view(user);
    return bt_projection_from_pixel(&view, bt_vec2(x, y), 1);
}

/* A place that shows where the light's handle does. */
static BtVec3 find_handle(const BtUser *user, int light)
{
    BtVec3 sum = {0};
    int count = 0;
    for (int x = 0; x < 600; x += 2) {
        for (int y = 0; y < 400; y += 2) {
            BtPointer pointer = bt_user_pointer(user, place_at(user, x, y));
            if (bt_light_handles_find(user->editor, &pointer) == light) {
                sum = bt_vec3_add(sum, place_at(user, x, y));
                count++;
            }
        }
    }
    g_assert_cmpint(count, >, 0);
    return bt_vec3_scale(sum, 1.0 / count);
}

static void test_point_light(BtUser *user)
{
    BtProjection view = bt_editor_projection(user->editor, BT_PANE_VIEWPORT, PANE_SIZE);
    int n_lights = user->editor->committed->n_lights;
    bt_editor_add_light(user->editor, BT_LIGHT_POINT, &view);
    g_assert_cmpint(selected_light(user)->kind, ==, BT_LIGHT_POINT);
    BtVec3 from = selected_light(user)->position;
    BtVec3 to = bt_vec3_add_scaled(from, bt_user_view(user).up, -3);

    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_true(bt_selection_is_empty(user->editor->selection));
    bt_user_drag(user, from, to);
    bt_assert_near(selected_light(user)->position, to, 0.05);
    g_autoptr(BtValue) on = bt_value_new_number(true);
    bt_editor_set_light(user->editor, bt_schema_find(&bt_light_schemas[BT_LIGHT_POINT], "falloff"), on,
                        false);
    g_assert_cmpfloat_with_epsilon(selected_light(user)->energy.x / bt_vec3_dot(to, to), 0.5, 0.03);
    bt_editor_delete(user->editor);
    g_assert_cmpint(user->editor->committed->n_lights, ==, n_lights);
    g_assert_cmpint(bt_user_undo_all(user), ==, 4);
    g_assert_true(user->editor->committed->document->studio);
}

/* In the middle of the dial it shines along the line of sight, and on the ring square to it. */
static void test_directional_light(BtUser *user)
{
    BtProjection view = bt_user_view(user);
    bt_editor_select_light(user->editor, 0);
    bt_user_drag(user, find_handle(user, 1), place_at(user, 300, 200));
    g_assert_cmpint(user->editor->selection->light, ==, 1);
    bt_assert_near(selected_light(user)->direction, view.ahead, 0.03);
    bt_user_drag(user, place_at(user, 300, 200), place_at(user, 300 - 178 * sqrt(0.5), 200));
    bt_assert_near(selected_light(user)->direction, view.right, 0.03);
}

static void test_ambient_light(BtUser *user)
{
    bt_editor_select_light(user->editor, 1);
    double before = user->editor->committed->lights[0].energy.x;
    BtVec3 handle = find_handle(user, 0);
    BtVec2 pixel = bt_user_pointer(user, handle).pixel;
    bt_user_drag(user, handle, place_at(user, pixel.x + 80, pixel.y));
    g_assert_cmpfloat_with_epsilon(selected_light(user)->energy.x, 2 * before, 0.06);
}

static void test_render_keys(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_RENDER, BT_TEST_MODEL);
    BtEditor *editor = user->editor;
    BtProjection start = bt_user_view(user);
    bt_render_pane_type(editor, 'w', PANE_SIZE);
    bt_assert_near(bt_vec3_unit(bt_vec3_sub(editor->views.camera.eye, start.eye)), start.ahead, 1e-12);
    bt_render_pane_type(editor, 's', PANE_SIZE);
    bt_render_pane_type(editor, 'D', PANE_SIZE);
    bt_assert_near(bt_vec3_unit(bt_vec3_sub(editor->views.camera.eye, start.eye)), start.right, 1e-12);

    BtVec3 eye = editor->views.camera.eye;
    bt_render_pane_look(editor, bt_vec2(1, 0));
    g_assert_cmpfloat(bt_vec3_dot(bt_user_view(user).ahead, start.right), >, 0.01);
    bt_render_pane_look(editor, bt_vec2(0, 1));
    g_assert_cmpfloat(bt_user_view(user).ahead.z, >, start.ahead.z + 0.01);
    bt_assert_near(editor->views.camera.eye, eye, 0);
    bt_render_pane_type(editor, ' ', PANE_SIZE);
    bt_assert_near(bt_user_view(user).eye, start.eye, 0);
    bt_assert_near(bt_user_view(user).ahead, start.ahead, 0);

    for (const char *key = "++-+"; *key; key++)
        bt_render_pane_type(editor, *key, PANE_SIZE);
    g_assert_cmpint(editor->committed->render.samples, ==, 64);
    g_autoptr(BtScene) before = bt_scene_ref(editor->scene);
    g_assert_true(bt_render_pane_type(editor, 'r', PANE_SIZE) && editor->scene != before);
    g_assert_false(bt_render_pane_type(editor, 'm', PANE_SIZE));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void click_in_render(BtUser *user, BtVec3 place)
{
    BtPointer pointer = bt_user_pointer(user, place);
    bt_render_pane_click(user->editor, &pointer);
}

static void test_render_click(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_RENDER, BT_TEST_MODEL);
    click_in_render(user, bt_vec3(5, 0, 4));
    bt_assert_selection(user, "ball");
    user->shift = true;
    click_in_render(user, bt_vec3(-5, 0, 4));
    bt_assert_selection(user, "ball arch");
    user->shift = false;
    /* The arch's control point is there, but the picture does not show it. */
    click_in_render(user, bt_vec3(-5, 0, 6));
    bt_assert_selection(user, "");
}

static void test_export_frame(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, BT_TEST_MODEL);
    bt_editor_add_camera(user->editor);
    g_assert_cmpint(user->editor->committed->document->n_views, ==, 1);
    BtProjection exported = bt_projection_new(&user->editor->views.camera, 1280, 720),
                 view = bt_user_view(user);
    BtVec2 frame = bt_views_frame_size(&user->editor->views, BT_PANE_VIEWPORT, PANE_SIZE), pixel = {0};
    g_assert_true(
        bt_projection_to_pixel(&view, bt_projection_from_pixel(&exported, bt_vec2(1280, 720), 7), &pixel));
    g_assert_cmpfloat(bt_vec2_distance(pixel, bt_vec2(300 + frame.x / 2, 200 + frame.y / 2)), <, 1e-9);
    g_assert_true(frame.x > 500 && frame.x < 600);

    BtSelection *camera = bt_selection_new();
    camera->camera = true;
    bt_editor_select(user->editor, camera);
    bt_editor_delete(user->editor);
    g_assert_cmpint(user->editor->committed->document->n_views, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/lights/point", BT_TEST_MODEL, test_point_light);
    bt_test_add_in_panes("/lights/directional", BT_TEST_MODEL, test_directional_light);
    bt_test_add_in_panes("/lights/ambient", BT_TEST_MODEL, test_ambient_light);
    g_test_add_func("/lights/render-keys", test_render_keys);
    g_test_add_func("/lights/render-click", test_render_click);
    g_test_add_func("/lights/export-frame", test_export_frame);
    return g_test_run();
}

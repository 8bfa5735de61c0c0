#include "support/support.h"
#include "view/camera-moves.h"
#include "view/navigate.h"

static const BtVec2 size = {400, 300};
static const BtViews start = {
    .has_camera = true,
    .camera = {.eye = {6, -20, 8}, .target = {1, 0, 1}, .up = {0, 0, 1}, .fov = 30},
    .has_window = true,
    .window = {-4, -3, 4, 3},
};

static BtVec2 pixel_of(const BtViews *views, BtPane pane, BtVec3 point)
{
    BtProjection projection = bt_views_projection(views, pane, size);
    BtVec2 pixel;
    g_assert_true(bt_projection_to_pixel(&projection, point, &pixel));
    return pixel;
}

static void assert_shows_at(const BtViews *views, BtPane pane, BtVec3 point, BtVec2 pixel)
{
    g_assert_cmpfloat(bt_vec2_distance(pixel_of(views, pane, point), pixel), <, 0.01);
}

static void test_logical_pixels(void)
{
    BtProjection projection = bt_views_projection(&start, BT_PANE_CANVAS, size);
    bt_assert_near(bt_projection_from_pixel(&projection, bt_vec2(300, 100), 0), bt_vec3(2, 1, 0), 1e-12);
}

static void check_zoom(BtViews views, BtPane pane)
{
    BtVec3 anchor = {2, 1, 0.5};
    BtVec3 beside = bt_vec3_add(anchor, bt_views_projection(&views, pane, size).right);
    BtVec2 at = pixel_of(&views, pane, anchor), other = pixel_of(&views, pane, beside);
    bt_views_zoom(&views, pane, anchor, 3);
    assert_shows_at(&views, pane, beside, bt_vec2_lerp(at, other, 3));
    /* Far past both limits. */
    for (int i = 0; i < 400; i++) {
        bt_views_zoom(&views, pane, anchor, i < 200 ? 2 : 0.5);
        assert_shows_at(&views, pane, anchor, at);
    }
}

static void test_zoom(void)
{
    check_zoom(start, BT_PANE_CANVAS);
    check_zoom(start, BT_PANE_VIEWPORT);
    BtViews parallel = start;
    bt_camera_set_parallel(&parallel.camera, true);
    check_zoom(parallel, BT_PANE_VIEWPORT);
}

static void test_pan(void)
{
    for (BtPane pane = BT_PANE_CANVAS; pane <= BT_PANE_VIEWPORT; pane++) {
        BtViews views = start;
        BtVec2 by = {30, -70}, before = pixel_of(&views, pane, start.camera.target);
        bt_views_pan(&views, pane, size, by);
        assert_shows_at(&views, pane, start.camera.target, bt_vec2_add(before, by));
    }
}

static void test_orbit(void)
{
    BtCamera camera = {.eye = {0, -10, 0}, .up = {0, 0, 1}, .fov = 30};
    bt_camera_orbit(&camera, bt_vec2(225, 0));
    bt_assert_near(camera.eye, bt_vec3(-10, 0, 0), 1e-9);
    bt_camera_orbit(&camera, bt_vec2(0, 1000));
    bt_assert_near(camera.eye, bt_vec3(0, 0, 10), 1e-6);
    bt_camera_orbit(&camera, bt_vec2(0, -225));
    bt_assert_near(camera.eye, bt_vec3(-10, 0, 0), 1e-6);
    bt_assert_near(camera.up, bt_vec3(0, 0, 1), 1e-6);
}

static void test_parallel_switch(void)
{
    BtViews views = start;
    BtVec3 point = bt_vec3_add(start.camera.target, bt_views_projection(&views, BT_PANE_VIEWPORT, size).up);
    bt_camera_set_parallel(&views.camera, true);
    g_assert_true(bt_views_projection(&views, BT_PANE_VIEWPORT, size).parallel);
    assert_shows_at(&views, BT_PANE_VIEWPORT, point, pixel_of(&start, BT_PANE_VIEWPORT, point));
    bt_camera_set_parallel(&views.camera, false);
    bt_assert_near(views.camera.eye, start.camera.eye, 1e-12);
}

static void test_turn_canvas_at_deep_zoom(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'far', 'type': 'sphere', 'center': [0, 0, 1e6], 'radius': 1}]}");
    BtViews views = {.has_window = true, .window = {-1e-12, -1e-12, 1e-12, 1e-12}};
    bt_views_set_plane(&views, BT_PANE_CANVAS, BT_PLANE_FRONT, scene);
    g_assert_cmpfloat(views.window.top, >, views.window.bottom);
    assert_shows_at(&views, BT_PANE_CANVAS, bt_vec3(0, 0, 1e6), bt_vec2(200, 150));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/navigate/logical-pixels", test_logical_pixels);
    g_test_add_func("/navigate/zoom", test_zoom);
    g_test_add_func("/navigate/pan", test_pan);
    g_test_add_func("/navigate/orbit", test_orbit);
    g_test_add_func("/navigate/parallel-switch", test_parallel_switch);
    g_test_add_func("/navigate/turn-canvas-at-deep-zoom", test_turn_canvas_at_deep_zoom);
    return g_test_run();
}

#include "shade/projection.h"
#include "support/support.h"

static const BtCamera front = {.eye = {0, -10, 0}, .up = {0, 0.5, 2}, .fov = 90};

static void test_perspective(void)
{
    BtProjection projection = bt_projection_new(&front, 400, 200);
    BtVec2 pixel = {0};
    g_assert_true(bt_projection_to_pixel(&projection, bt_vec3(10, 0, 5), &pixel));
    g_assert_cmpfloat(bt_vec2_distance(pixel, bt_vec2(300, 50)), <, 1e-12);
    g_assert_false(bt_projection_to_pixel(&projection, bt_vec3(0, -11, 0), &pixel));
    bt_assert_near(bt_projection_from_pixel(&projection, bt_vec2(300, 50), 10), bt_vec3(10, 0, 5), 1e-12);
    bt_assert_near(bt_ray_at(bt_projection_ray(&projection, bt_vec2(300, 50)), 15), bt_vec3(10, 0, 5), 1e-12);
}

static void test_parallel(void)
{
    BtCamera camera = front;
    camera.height = 4;
    BtProjection projection = bt_projection_new(&camera, 400, 200);
    BtRay ray = bt_projection_ray(&projection, bt_vec2(0, 0));
    bt_assert_near(ray.origin, bt_vec3(-4, -10, 2), 1e-12);
    bt_assert_near(ray.direction, bt_vec3(0, 1, 0), 1e-12);
    BtVec2 pixel = {0};
    g_assert_true(bt_projection_to_pixel(&projection, bt_vec3(1, -50, -1), &pixel));
    g_assert_cmpfloat(bt_vec2_distance(pixel, bt_vec2(250, 150)), <, 1e-12);
}

static void test_looking_along_up(void)
{
    BtProjection projection = bt_projection_new(&(BtCamera){{0, 0, 5}, {0, 0, 0}, {0, 0, 1}, 30}, 10, 10);
    bt_assert_near(bt_vec3_cross(projection.up, projection.right), bt_vec3(0, 0, -1), 1e-12);
}

static BtScene *scene_of(const char *objects)
{
    g_autofree char *json = g_strconcat("{'batten': 1, 'objects': [", objects, "]}", NULL);
    return bt_test_scene(json);
}

/* The pixels that the first object covers, by far more points than framing uses. */
static BtBox covered_pixels(const BtScene *scene, const BtProjection *projection)
{
    const BtShape *shape = &scene->items[0].result->shapes[0];
    BtBox box = bt_box_empty();
    for (int i = 0; i <= 100; i++) {
        for (int j = 0; j <= 100; j++) {
            BtVec3 point =
                shape->curve ? bt_curve_point(shape->curve, i / 100.0)
                             : bt_surface_point(
                                   shape->surface,
                                   bt_interval_at(bt_basis_domain(&shape->surface->basis[BT_U]), i / 100.0),
                                   bt_interval_at(bt_basis_domain(&shape->surface->basis[BT_V]), j / 100.0));
            BtVec2 pixel = {0};
            g_assert_true(bt_projection_to_pixel(projection, point, &pixel));
            box = bt_box_add(box, bt_vec3(pixel.x, pixel.y, 0));
        }
    }
    return box;
}

static void test_framing_is_snug_and_centred(void)
{
    static const char *const models[] = {
        "{'id': 'a', 'type': 'sphere', 'center': [1e6, 0, -1e6], 'radius': 0.5},"
        "{'id': 'b', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 9, 'hidden': true},"
        "{'id': 'c', 'type': 'plane', 'origin': [0, 0, 0], 'normal': [0, 0, 1]}",
        "{'id': 'a', 'type': 'curve', 'degree': 3, 'points': [[0, 0, 0], [0, 0, 0.009], [0.004, 0, -0.009], "
        "[0.004, 0.003, 0]]}",
        "{'id': 'a', 'type': 'surface', 'degree': [1, 1], 'points': [[[0, 0], [0, 9e4]], [[1e4, 0], [1e4, "
        "9e4]]]}",
    };
    for (gsize i = 0; i < 4 * G_N_ELEMENTS(models); i++) {
        g_autoptr(BtScene) scene = scene_of(models[i / 4]);
        double width = i & 1 ? 2000 : 500, height = 1000;
        BtCamera start = bt_camera_default();
        start.height = i & 2 ? 7 : 0;
        BtCamera camera = bt_camera_frame(&start, scene, width / height);
        BtProjection projection = bt_projection_new(&camera, width, height);
        bt_assert_near(projection.ahead, bt_projection_new(&start, width, height).ahead, 1e-8);
        g_assert_cmpint(projection.parallel, ==, start.height > 0);

        BtBox box = covered_pixels(scene, &projection);
        bt_assert_near(bt_box_center(box), bt_vec3(width / 2, height / 2, 0), 5);
        double fill = MAX((box.max.x - box.min.x) / width, (box.max.y - box.min.y) / height);
        g_assert_cmpfloat_with_epsilon(fill, 0.87, 0.02);
    }
}

static void test_framing_what_has_no_extent(void)
{
    static const struct {
        const char *objects;
        BtVec3 seen;
    } models[] = {
        {"", {0, 0, 0}},
        {"{'id': 'dot', 'type': 'curve', 'degree': 1, 'points': [[0.1, 2, 3], [0.1, 2, 3]]}", {0.1, 2, 3}},
        {"{'id': 'end-on', 'type': 'curve', 'degree': 1, 'points': [[1, -40, 3], [1, 2, 3]]}", {1, -40, 3}},
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(models); i++) {
        g_autoptr(BtScene) scene = scene_of(models[i / 2].objects);
        BtCamera start = front;
        start.height = i & 1 ? 7 : 0;
        BtCamera camera = bt_camera_frame(&start, scene, 1);
        BtProjection projection = bt_projection_new(&camera, 100, 100);
        BtVec2 pixel = {0};
        g_assert_true(bt_projection_to_pixel(&projection, models[i / 2].seen, &pixel));
        g_assert_cmpfloat(bt_vec2_distance(pixel, bt_vec2(50, 50)), <, 1e-6);
        if (i < 4)
            g_assert_cmpfloat_with_epsilon(
                bt_projection_pixel_size(&projection, bt_projection_depth(&projection, camera.target)), 2,
                1e-9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/projection/perspective", test_perspective);
    g_test_add_func("/projection/parallel", test_parallel);
    g_test_add_func("/projection/looking-along-up", test_looking_along_up);
    g_test_add_func("/projection/framing-is-snug-and-centred", test_framing_is_snug_and_centred);
    g_test_add_func("/projection/framing-what-has-no-extent", test_framing_what_has_no_extent);
    return g_test_run();
}

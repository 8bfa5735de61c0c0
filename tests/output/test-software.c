/* The depth buffer, the painter's algorithm and the ray log, each against the tracer. */
#include "formats/formats.h"
#include "output/sample-pictures.h"
#include "output/scenes.h"
#include "paint/pictures.h"
#include "trace/models.h"
#include "trace/ray-log.h"

static const BtVec3 black = {0, 0, 0};

static BtImage *render(const char *members, BtEngine engine, BtDisplay display)
{
    return bt_test_render(
        (BtRenderJob){.engine = engine, .display = display, .width = 480, .height = 360, .samples = 1},
        members);
}

static double agreement(const char *members, BtEngine engine, BtDisplay display)
{
    g_autoptr(BtImage) traced = render(members, BT_ENGINE_TRACE, (BtDisplay){display.channel}),
                       painted = render(members, engine, display);
    double share = bt_test_agreement(traced, painted, 8);
    g_test_message("coverage %g, agreement %g", bt_test_coverage(traced, black), share);
    return share;
}

static void test_depth_buffer_agrees_with_tracer(void)
{
    g_autoptr(BtImage) traced = render(CROSSING_OBJECTS, BT_ENGINE_TRACE, (BtDisplay){0});
    g_assert_cmpfloat(bt_test_coverage(traced, black), >=, 0.5);
    for (BtChannel channel = BT_CHANNEL_COLOR; channel <= BT_CHANNEL_NORMAL; channel++)
        g_assert_cmpfloat(agreement(CROSSING_OBJECTS, BT_ENGINE_ZBUFFER, (BtDisplay){channel}), >=, 0.98);
}

static void test_coarser_shading_is_farther_off(void)
{
    double last = 1;
    for (BtShading shading = BT_SHADING_PHONG; shading <= BT_SHADING_FLAT; shading++) {
        double share =
            agreement(CROSSING_OBJECTS, BT_ENGINE_ZBUFFER, (BtDisplay){.shading = shading, .density = 5});
        g_assert_cmpfloat(share, <, last - 0.005);
        last = share;
    }
}

#define SLAT(id, points) \
    "{'id': '" id "', 'type': 'surface', 'degree': [1,1], 'material': '" id "', 'points': " points "}"
#define SLATS(...) \
    "'objects': [" __VA_ARGS__ "], 'materials': {'r': {'ambient': [1,0,0]}, 'g': {'ambient': [0,1,0]}, " \
    "'b': {'ambient': [0,0,1]}, 'w': {'ambient': 1}}," OVER(0, 0, 6) AMBIENT(1)
#define SOUTH SLAT("r", "[[[-3,-2,-1], [-3,-1,-1]], [[3,-2,1], [3,-1,1]]]")

static void test_painter_fails_only_on_a_cycle(void)
{
    static const char *const cycle =
        SLATS(SOUTH "," SLAT("g", "[[[2,-3,-1], [1,-3,-1]], [[2,3,1], [1,3,1]]]") "," SLAT(
            "b", "[[[3,2,-1], [3,1,-1]], [[-3,2,1], [-3,1,1]]]") "," SLAT("w", "[[[-2,3,-1], [-1,3,-1]], "
                                                                               "[[-2,-3,1], [-1,-3,1]]]"));
    static const char *const stack = SLATS(SLAT("g", "[[[2,-3,2], [1,-3,2]], [[2,3,2], [1,3,2]]]") "," SOUTH);
    g_assert_cmpfloat(agreement(cycle, BT_ENGINE_ZBUFFER, (BtDisplay){0}), >, 0.999);
    g_assert_cmpfloat(agreement(cycle, BT_ENGINE_PAINTER, (BtDisplay){0}), <, 0.99);
    g_assert_cmpfloat(agreement(stack, BT_ENGINE_PAINTER, (BtDisplay){0}), >, 0.999);
}

static void test_textures_need_perspective_correction(void)
{
    static const char *const floor = MADE_OF(
        SQUARE,
        "'texture': 'squares.png'") "'camera': {'eye': [0,-1.6,0.8], 'target': [0,-0.3,0], 'fov': 50}," NOON;
    bt_test_enter_pictures();
    g_assert_cmpfloat(agreement(floor, BT_ENGINE_ZBUFFER, (BtDisplay){0}), >, 0.98);
    g_assert_cmpfloat(agreement(floor, BT_ENGINE_ZBUFFER, (BtDisplay){.affine = true}), <, 0.9);
}

static void test_region_is_a_crop_on_any_threads(void)
{
    BtRenderJob job = {.engine = BT_ENGINE_ZBUFFER, .width = 160, .height = 120, .samples = 4, .threads = 1};
    g_autoptr(BtImage) whole = bt_test_render(job, CROSSING_OBJECTS);
    job.region = (BtRegion){37, 21, 70, 55};
    job.threads = 3;
    g_autoptr(BtImage) part = bt_test_render(job, CROSSING_OBJECTS);
    for (int y = 0; y < part->height; y++)
        g_assert_cmpmem(bt_image_pixel(part, 0, y), 210, bt_image_pixel(whole, 37, 21 + y), 210);
}

static void test_ray_log_adds_up_to_the_pixel(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_still_life(1, black);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    BtRenderJob job = {scene, loaded->views, .format.deep = true, .width = 48, .height = 36, .samples = 1};
    g_autoptr(BtImage) image = bt_render_to_image(&job, NULL, NULL);
    g_autoptr(BtWorld) world = bt_world_new(scene, NULL, 0, 1, NULL);
    BtProjection projection = bt_projection_new(&loaded->views.camera, job.width, job.height);
    guint most_rays = 0;
    for (int i = 0; i < job.width * job.height; i++) {
        g_auto(BtRayLog) log = bt_ray_log(world, &projection, i % job.width, i / job.width);
        BtVec3 sum = {0};
        for (guint k = 0; k < log.rays->len; k++)
            sum = bt_vec3_add(sum, g_array_index(log.rays, BtLoggedRay, k).color);
        sum = bt_vec3(MIN(sum.x, 1), MIN(sum.y, 1), MIN(sum.z, 1));
        g_assert_cmpfloat(bt_vec3_distance(sum, bt_test_linear(image, i % job.width, i / job.width)), <,
                          2e-4);
        most_rays = MAX(most_rays, log.rays->len);
    }
    g_assert_cmpuint(most_rays, >, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/software/depth-buffer-agrees-with-tracer", test_depth_buffer_agrees_with_tracer);
    g_test_add_func("/software/coarser-shading-is-farther-off", test_coarser_shading_is_farther_off);
    g_test_add_func("/software/painter-fails-only-on-a-cycle", test_painter_fails_only_on_a_cycle);
    g_test_add_func("/software/textures-need-perspective-correction",
                    test_textures_need_perspective_correction);
    g_test_add_func("/software/region-is-a-crop", test_region_is_a_crop_on_any_threads);
    g_test_add_func("/software/ray-log-adds-up", test_ray_log_adds_up_to_the_pixel);
    return g_test_run();
}

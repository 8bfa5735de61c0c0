#include "geom/error.h"
#include "output/render.h"
#include "output/scenes.h"
#include "paint/gl-painter.h"
#include "paint/pictures.h"
#include "support/support.h"

static const BtCamera camera = {.eye = {0, -10, 3}, .up = {0, 0, 1}, .fov = 30};
static const BtVec3 black = {0, 0, 0};

static const char *const still_life = "{'batten': 1, " CROSSING_OBJECTS "}";

static BtImage *try_preview(const BtScene *scene, int width, int height, BtRegion region,
                            GCancellable *cancellable, GError **error)
{
    BtRenderJob job = {scene,
                       {.has_camera = true, .camera = camera},
                       BT_ENGINE_PREVIEW,
                       .width = width,
                       .height = height,
                       .samples = 1,
                       .region = region};
    return bt_render_to_image(&job, cancellable, error);
}

static BtImage *preview(const BtScene *scene, int width, int height, BtRegion region)
{
    g_autoptr(GError) error = NULL;
    BtImage *image = try_preview(scene, width, height, region, NULL, &error);
    g_assert_no_error(error);
    return image;
}

static void test_agrees_with_tracer(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(still_life);
    BtRenderJob job = bt_render_job_new(scene, &(BtViews){.has_camera = true, .camera = camera});
    job.width = 480;
    job.height = 360;
    job.samples = 4;
    g_autoptr(BtImage) traced = bt_render_to_image(&job, NULL, NULL);
    job.engine = BT_ENGINE_PREVIEW;
    g_autoptr(BtImage) previewed = bt_render_to_image(&job, NULL, NULL);
    g_test_message("coverage %g, agreement %g", bt_test_coverage(traced, black),
                   bt_test_agreement(traced, previewed, 8));
    g_assert_cmpfloat(bt_test_coverage(traced, black), >=, 0.5);
    g_assert_cmpfloat(bt_test_agreement(traced, previewed, 8), >=, 0.98);
}

static void test_region_is_a_crop(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(still_life);
    BtRegion region = {1000, 20, 50, 40};
    g_autoptr(BtImage) whole = preview(scene, 2048, 90, (BtRegion){0, 0, 2048, 90});
    g_autoptr(BtImage) crop = preview(scene, 2048, 90, region);
    g_assert_cmpfloat(bt_test_coverage(crop, black), >, 0.5);
    for (int y = 0; y < region.height; y++)
        for (int x = 0; x < region.width; x++)
            bt_assert_near(bt_test_pixel(crop, x, y), bt_test_pixel(whole, region.x + x, region.y + y), 0);
}

/* The region lies across the corner of four tiles. */
static void test_largest_picture(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(still_life);
    BtRenderJob job = bt_render_job_new(scene, &(BtViews){.has_camera = true, .camera = camera});
    job.width = job.height = BT_MAX_PICTURE_SIDE;
    job.samples = 1;
    job.region = (BtRegion){4096 - 50, 6144 - 50, 100, 100};
    g_autoptr(BtImage) traced = bt_render_to_image(&job, NULL, NULL);
    g_autoptr(BtImage) previewed = preview(scene, job.width, job.height, job.region);
    g_assert_cmpfloat(bt_test_coverage(previewed, black), ==, 1);
    g_assert_cmpfloat(bt_test_agreement(traced, previewed, 1), ==, 1);
}

static void test_visible_curves_show(void)
{
    g_autoptr(BtScene) scene =
        bt_test_scene("{'batten': 1, 'render': {'background': 0}, 'objects': ["
                      "{'id': 'shown', 'type': 'curve', 'degree': 1, 'points': [[-1, 0], [1, 0]]}, "
                      "{'id': 'hidden', 'type': 'curve', 'degree': 1, 'points': [[0, 0, -2], [0, 0, 2]], "
                      "'hidden': true}]}");
    g_autoptr(BtImage) image = preview(scene, 101, 101, (BtRegion){0, 0, 101, 101});
    g_assert_cmpfloat(bt_test_pixel(image, 40, 50).y, >, 200);
    bt_assert_near(bt_test_pixel(image, 50, 40), black, 0);
}

static void test_cancel(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(still_life);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(try_preview(scene, 8, 8, (BtRegion){0, 0, 8, 8}, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_too_many_lights(void)
{
    g_autoptr(GString) json = g_string_new("{'batten': 1, 'lights': [{'type': 'ambient'}");
    for (int i = 0; i <= BT_GL_MAX_LIGHTS; i++)
        g_string_append(json, ", {'type': 'point', 'position': [0, 0, 1]}");
    g_autoptr(BtScene) scene = bt_test_scene(g_string_append(json, "]}")->str);
    g_autoptr(GError) error = NULL;
    g_assert_null(try_preview(scene, 8, 8, (BtRegion){0, 0, 8, 8}, NULL, &error));
    bt_assert_message(error, "at most 512");
}

/* EGL reads its list of drivers once, hence the process of its own. */
static void test_no_driver(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
        g_test_trap_assert_passed();
        return;
    }
    g_setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json", TRUE);
    g_autoptr(BtScene) scene = bt_test_scene(still_life);
    g_autoptr(GError) error = NULL;
    g_assert_null(try_preview(scene, 8, 8, (BtRegion){0, 0, 8, 8}, NULL, &error));
    g_assert_error(error, BT_ERROR, BT_ERROR_UNAVAILABLE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/preview/agrees-with-tracer", test_agrees_with_tracer);
    g_test_add_func("/preview/region", test_region_is_a_crop);
    g_test_add_func("/preview/largest", test_largest_picture);
    g_test_add_func("/preview/curves", test_visible_curves_show);
    g_test_add_func("/preview/cancel", test_cancel);
    g_test_add_func("/preview/too-many-lights", test_too_many_lights);
    g_test_add_func("/preview/no-driver", test_no_driver);
    return g_test_run();
}

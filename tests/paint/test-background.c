/* Background pictures, from the file to both painters. */
#include "image/image-file.h"
#include "paint/cairo-painter.h"
#include "paint/gl-offscreen.h"
#include "paint/pictures.h"
#include "support/scratch.h"
#include "support/support.h"
#include "view/pictures.h"

#define SIDE 200

/* Its quarters are red and green above, blue and white below. It stands on x from 0 to 4, and z from 0 to 2.
 */
static BtScene *scene_with_picture(const char *others)
{
    g_autoptr(BtImage) image = bt_image_new(601, 301);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            int quarter = (x > 300) + 2 * (y > 150);
            for (int c = 0; c < 3; c++)
                bt_image_pixel(image, x, y)[c] = quarter == 3 || quarter == c ? 255 : 0;
        }
    g_autofree char *path = g_build_filename(bt_test_scratch_folder(), "flag.png", NULL);
    g_assert_true(bt_image_write(image, path, NULL, NULL));
    g_autofree char *json = g_strdup_printf(
        "{'batten': 1, 'render': {'background': 0}, 'lights': [], 'objects': [{'id': 'p', 'type': 'picture', "
        "'file': '%s', 'opacity': 0.4, 'origin': [0, 0, 0], 'across': [4, 0, 0], 'up': [0, 0, 2]}%s]}",
        path, others);
    return bt_test_scene(json);
}

static BtImage *paint_cairo(G_GNUC_UNUSED const BtScene *scene, const BtDisplayList *list,
                            const BtProjection *view)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    bt_cairo_paint(&(BtCairoPainter){cr, view, bt_theme_get(false), NULL}, list);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    BtImage *image = bt_image_new(SIDE, SIDE);
    for (int i = 0; i < 3 * SIDE * SIDE; i++)
        image->pixels[i] = pixels[i / 3] >> (16 - i % 3 * 8);
    cairo_surface_destroy(surface);
    return image;
}

static BtImage *paint_gl(BtGlApi api, const BtScene *scene, const BtDisplayList *list,
                         const BtProjection *view)
{
    g_autoptr(BtGlOffscreen) offscreen = bt_gl_offscreen_new(api, NULL);
    BtFrame frame = {
        .scene = scene, .projection = *view, .scale = 1, .lines = list, .tile = {0, 0, SIDE, SIDE}};
    return bt_gl_offscreen_paint(offscreen, &frame, NULL);
}

static void assert_shows(const BtImage *image, const BtProjection *view, double x, double z, BtVec3 color)
{
    BtVec2 pixel = {0};
    g_assert_true(bt_projection_to_pixel(view, bt_vec3(x, 0, z), &pixel));
    bt_assert_near(bt_test_pixel(image, (int)pixel.x, (int)pixel.y), bt_vec3_scale(color, 0.4 * 255), 3);
}

static void assert_quarters(BtImage *painted, const BtProjection *view, double reach)
{
    g_autoptr(BtImage) image = painted;
    assert_shows(image, view, 2 - reach, 1 + reach / 2, bt_vec3(1, 0, 0));
    assert_shows(image, view, 2 + reach, 1 + reach / 2, bt_vec3(0, 1, 0));
    assert_shows(image, view, 2 - reach, 1 - reach / 2, bt_vec3(0, 0, 1));
    assert_shows(image, view, 2 + reach, 1 - reach / 2, bt_vec3(1, 1, 1));
}

static BtDisplayList *list_of(const BtScene *scene)
{
    g_autoptr(BtBitmapCache) cache = bt_bitmap_cache_new();
    BtDisplayList *list = bt_display_list_new();
    for (int i = 0; i < scene->n_items; i++)
        bt_pictures_add(cache, list, scene->items[i].result);
    return list;
}

static BtProjection facing(double x, double z, double height)
{
    return bt_projection_new(&(BtCamera){{x, -10, z}, {x, 0, z}, {0, 0, 1}, .height = height}, SIDE, SIDE);
}

static void test_upright(void)
{
    g_autoptr(BtScene) scene = scene_with_picture("");
    g_autoptr(BtDisplayList) list = list_of(scene);
    BtProjection flat = facing(2, 1, 6), near = facing(2, 1, 0.2);
    BtProjection slanted =
        bt_projection_new(&(BtCamera){{7, -6, 4}, {2, 0, 1}, {0, 0, 1}, .fov = 40}, SIDE, SIDE);
    assert_quarters(paint_cairo(scene, list, &flat), &flat, 1.8);
    assert_quarters(paint_cairo(scene, list, &near), &near, 0.05);
    for (BtGlApi api = BT_GL_DESKTOP; api <= BT_GL_ES; api++) {
        assert_quarters(paint_gl(api, scene, list, &flat), &flat, 1.8);
        assert_quarters(paint_gl(api, scene, list, &slanted), &slanted, 1.7);
    }
    g_autoptr(BtImage) image = paint_cairo(scene, list, &flat);
    g_assert_cmpfloat_with_epsilon(bt_test_coverage(image, bt_vec3(0, 0, 0)), 8.0 / 36, 0.015);
}

static void test_any_zoom(void)
{
    g_autoptr(BtScene) scene = scene_with_picture("");
    g_autoptr(BtDisplayList) list = list_of(scene);
    for (int power = -9; power <= 9; power++) {
        BtProjection view = facing(3, 1.5, pow(10, power)), away = facing(-50, 1, pow(10, power));
        g_autoptr(BtImage) image = paint_cairo(scene, list, &view), beside = paint_cairo(scene, list, &away);
        if (power <= 1)
            assert_shows(image, &view, 3, 1.5, bt_vec3(0, 1, 0));
        g_assert_cmpfloat(bt_test_coverage(beside, bt_vec3(0, 0, 0)), <, 1e-3);
    }
}

static void test_behind_surfaces(void)
{
    g_autoptr(BtScene) scene =
        scene_with_picture(", {'id': 'a', 'type': 'sphere', 'center': [1, -2, 1.5], 'radius': 0.3},"
                           "{'id': 'b', 'type': 'sphere', 'center': [3, 2, 1.5], 'radius': 0.3}");
    g_autoptr(BtDisplayList) list = list_of(scene);
    BtProjection view = facing(2, 1, 6);
    g_autoptr(BtImage) image = paint_gl(BT_GL_DESKTOP, scene, list, &view);
    assert_shows(image, &view, 1, 1.5, bt_vec3(0, 0, 0));
    assert_shows(image, &view, 3, 1.5, bt_vec3(0, 1, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/background/upright", test_upright);
    g_test_add_func("/background/any-zoom", test_any_zoom);
    g_test_add_func("/background/behind-surfaces", test_behind_surfaces);
    return g_test_run();
}

#include "geom/srgb.h"
#include "paint/gl-offscreen.h"
#include "paint/pictures.h"
#include "support/support.h"

/* Odd, so that a pixel's centre lies on the camera's axis. */
#define SIDE 129
#define MIDDLE (SIDE / 2)

#define ON_BLACK "'batten': 1, 'render': {'background': 0}, "
#define FLOOR "{'id': 'floor', 'type': 'plane', 'origin': [0, 0, 0], 'normal': [0, 0, 1], 'material': 'm'}"
#define BALL "{'id': 'ball', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 1, 'material': 'm'}"
/* Evenly white, red or green from every side. */
#define GLOWING \
    ON_BLACK "'lights': [{'type': 'ambient', 'intensity': 1}], 'materials': {'m': {'ambient': 1}, " \
             "'red': {'ambient': [1, 0, 0]}, 'green': {'ambient': [0, 1, 0]}}, "

static const BtVec3 black = {0, 0, 0}, white = {255, 255, 255}, red = {255, 0, 0}, green = {0, 255, 0};
static const BtCamera from_above = {.eye = {0, 0, 10}, .up = {0, 1, 0}, .fov = 30};

static BtFrame frame_of(const BtScene *scene, const BtCamera *camera)
{
    return (BtFrame){.scene = scene,
                     .projection = bt_projection_new(camera, SIDE, SIDE),
                     .scale = 1,
                     .tile = {0, 0, SIDE, SIDE}};
}

static BtImage *paint_with(BtGlApi api, const BtFrame *frame)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtGlOffscreen) offscreen = bt_gl_offscreen_new(api, &error);
    g_assert_no_error(error);
    BtImage *image = bt_gl_offscreen_paint(offscreen, frame, &error);
    g_assert_no_error(error);
    return image;
}

static BtImage *paint(const char *json, const BtCamera *camera, const BtDisplayList *lines)
{
    g_autoptr(BtScene) scene = bt_test_scene(json);
    BtFrame frame = frame_of(scene, camera);
    frame.lines = lines;
    return paint_with(BT_GL_DESKTOP, &frame);
}

static BtVec3 middle_pixel(const char *json, const BtCamera *camera)
{
    g_autoptr(BtImage) image = paint(json, camera, NULL);
    return bt_test_pixel(image, MIDDLE, MIDDLE);
}

static void assert_grey(BtVec3 pixel, double linear)
{
    double level = 255 * bt_srgb_encode(linear);
    bt_assert_near(pixel, bt_vec3(level, level, level), 2);
}

static void test_phong_sum(void)
{
#define HEAD_ON(specular) \
    "{" ON_BLACK "'objects': [" FLOOR \
    "], 'materials': {'m': {'ambient': 0.1, 'diffuse': 0.5, 'specular': " specular "}}, " \
    "'lights': [{'type': 'ambient', 'intensity': 0.2}, {'type': 'directional', 'direction': [0, 0, -1], " \
    "'intensity': 1}]}"
    bt_assert_near(middle_pixel(HEAD_ON("0.5"), &from_above), white, 0);
    bt_assert_near(middle_pixel(HEAD_ON("0"), &from_above), bt_vec3(191, 191, 191), 0);
}

/* The light is 5 away, at an angle from the normal whose cosine is 0.8. */
static void test_highlights_and_falloff(void)
{
#define SLANTED(highlight) \
    "{'batten': 1, 'render': {'highlight': '" highlight "'}, 'objects': [" FLOOR "], " \
    "'materials': {'m': {'diffuse': 0.25, 'specular': 0.5, 'shininess': 4}}, " \
    "'lights': [{'type': 'point', 'position': [3, 0, 4], 'intensity': 25, 'falloff': true}]}"
    assert_grey(middle_pixel(SLANTED("phong"), &from_above), 0.25 * 0.8 + 0.5 * pow(0.8, 4));
    assert_grey(middle_pixel(SLANTED("blinn"), &from_above), 0.25 * 0.8 + 0.5 * pow((1 + 0.8) / 2, 2));
}

static void test_every_light_counts(void)
{
    g_autoptr(GString) json = g_string_new("{" ON_BLACK "'objects': [" FLOOR
                                           "], 'materials': {'m': {'diffuse': 0.001}}, 'lights': [");
    for (int i = 0; i < BT_GL_MAX_LIGHTS; i++)
        g_string_append_printf(json, "%s{'type': 'point', 'position': [0, 0, %d], 'intensity': 1}",
                               i ? ", " : "", i + 1);
    assert_grey(middle_pixel(g_string_append(json, "]}")->str, &from_above), 0.001 * BT_GL_MAX_LIGHTS);
}

static void test_inside_is_lit(void)
{
    BtCamera inside = {.target = {1, 0.3, 0.2}, .up = {0, 0, 1}, .fov = 60};
    assert_grey(middle_pixel("{" ON_BLACK "'objects': [" BALL "], 'materials': {'m': {'diffuse': 0.5}}, "
                             "'lights': [{'type': 'point', 'position': [0, 0, 0], 'intensity': 1}]}",
                             &inside),
                0.5);
}

/* Only a normal that was flipped at the outline could catch, on the left, a light from the right. */
static void test_outline_has_no_speckle(void)
{
    BtCamera camera = {.eye = {3, 4, 5}, .up = {0, 0, 1}, .fov = 30, .height = 2.1};
    g_autoptr(BtImage) image =
        paint("{" ON_BLACK "'objects': [" BALL
              "], 'materials': {'m': {'diffuse': [1, 0, 0], 'ambient': [0, 0, 1]}}, 'lights': ["
              "{'type': 'ambient', 'intensity': 1},"
              "{'type': 'directional', 'direction': [4, -3, 0], 'intensity': 1}]}",
              &camera, NULL);
    g_assert_cmpfloat(bt_test_coverage(image, black), >, 0.7);
    int specks = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < MIDDLE - 1; x++)
            specks += bt_test_pixel(image, x, y).x > 0;
    /* A sliver on the equator's seam can show one sample. */
    g_assert_cmpint(specks, <=, 1);
}

static void test_hidden_and_selected(void)
{
    g_autoptr(BtScene) scene = bt_test_scene("{" GLOWING "'objects': [" FLOOR ", " BALL ", "
                                             "{'id': 'lid', 'type': 'sphere', 'center': [0, 0, 0], 'radius': "
                                             "2, 'material': 'red', 'hidden': true}]}");
    BtFrame frame = frame_of(scene, &from_above);
    frame.selected = (const bool[]){false, true, false};
    g_autoptr(BtImage) image = paint_with(BT_GL_DESKTOP, &frame);
    bt_assert_near(bt_test_pixel(image, 0, 0), white, 0);
    BtVec3 tinted = bt_test_pixel(image, MIDDLE, MIDDLE);
    g_assert_cmpfloat(tinted.z - tinted.x, >, 15);
    g_assert_cmpfloat(tinted.y, >, 200);
}

/* The glass comes first in the file, and has two walls before the floor. */
static void test_transparency(void)
{
    assert_grey(
        middle_pixel(
            "{" ON_BLACK "'lights': [{'type': 'ambient', 'intensity': 1}], "
            "'materials': {'m': {'ambient': 0.5}, 'glass': {'ambient': 0, 'transparency': 0.8}}, 'objects': ["
            "{'id': 'ball', 'type': 'sphere', 'center': [0, 0, 2], 'radius': 1, 'material': 'glass'}, " FLOOR
            "]}",
            &from_above),
        0.5 * 0.8 * 0.8);
}

/* The eye is far nearer to the floor than to the ball, which is half sunk. */
static void test_plane_reaches_horizon(void)
{
    BtCamera low = {.eye = {0, -1000, 0.01}, .target = {0, 0, 0.01}, .up = {0, 0, 1}, .fov = 30};
    g_autoptr(BtImage) image = paint("{" GLOWING "'objects': [" FLOOR ", {'id': 'ball', 'type': 'sphere', "
                                     "'center': [0, 0, 0], 'radius': 100, 'material': 'red'}]}",
                                     &low, NULL);
    for (int y = 0; y < MIDDLE; y++) {
        bt_assert_near(bt_test_pixel(image, 3, y), black, 0);
        bt_assert_near(bt_test_pixel(image, 3, SIDE - 1 - y), white, 0);
        bt_assert_near(bt_test_pixel(image, MIDDLE, SIDE - 1 - y), white, 0);
    }
    bt_assert_near(bt_test_pixel(image, MIDDLE, MIDDLE - 1), red, 0);
}

static void test_parallel_camera_sees_behind(void)
{
    BtCamera camera = {.eye = {0, 0, -5}, .target = {0, 0, -6}, .up = {0, 1, 0}, .fov = 30, .height = 4};
    g_autoptr(BtImage) image = paint("{" GLOWING "'objects': [" FLOOR ", {'id': 'ball', 'type': 'sphere', "
                                     "'center': [0, 0, 0], 'radius': 1, 'material': 'green'}]}",
                                     &camera, NULL);
    bt_assert_near(bt_test_pixel(image, MIDDLE, MIDDLE), green, 0);
    g_assert_cmpfloat_with_epsilon(bt_test_coverage(image, white), G_PI / 16, 0.006);
}

/* The darkness of a column or row, in pixels of the light theme's curve pen. */
static double ink_across(const BtImage *image, int x, int y, int dx, int dy)
{
    double ink = 0;
    for (; x < SIDE && y < SIDE; x += dx, y += dy)
        ink += 1 - bt_test_pixel(image, x, y).x / 255;
    return ink / (1 - bt_theme_get(false)->pens[BT_STYLE_CURVE].color.red);
}

#define ALL_WHITE(objects) \
    "{'batten': 1, 'render': {'background': 1}, 'lights': [{'type': 'ambient', 'intensity': 1}], " \
    "'materials': {'m': {'ambient': 1}}, 'objects': [" objects "]}"

static void test_lines_on_a_plane_show_whole(void)
{
    double width = bt_theme_get(false)->pens[BT_STYLE_CURVE].width;
    BtCamera grazing = {.eye = {0, -20, 1}, .up = {0, 0, 1}, .fov = 30};
    g_autoptr(BtDisplayList) across = bt_display_list_new();
    bt_display_list_add_line(across, BT_STYLE_CURVE, bt_vec3(-1e7, 0, 0), bt_vec3(1e7, 0, 0));
    g_autoptr(BtImage) first = paint(ALL_WHITE(FLOOR), &grazing, across);
    g_assert_cmpfloat_with_epsilon(ink_across(first, 10, 0, 0, 1), width, 0.05);

    g_autoptr(BtDisplayList) past_the_eye = bt_display_list_new();
    bt_display_list_add_line(past_the_eye, BT_STYLE_CURVE, bt_vec3(0, -1000, 0), bt_vec3(0, 0, 0));
    g_autoptr(BtImage) second = paint(ALL_WHITE(FLOOR), &grazing, past_the_eye);
    for (int y = 0; y < SIDE; y++)
        if (y != MIDDLE)
            g_assert_cmpfloat_with_epsilon(ink_across(second, 0, y, 1, 0), y > MIDDLE ? width : 0, 0.05);
}

static void test_surfaces_hide_only_what_is_behind(void)
{
    g_autoptr(BtSurface) ball = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_autoptr(BtCurve) equator =
        bt_surface_isocurve(ball, BT_V, bt_interval_at(bt_basis_domain(&ball->basis[BT_V]), 0.5));
    g_autoptr(BtDisplayList) lines = bt_display_list_new();
    bt_display_list_add_curve(lines, BT_STYLE_CURVE, equator);
    BtCamera camera = {.eye = {1, -4, 3}, .up = {0, 0, 1}, .fov = 30};
    g_autoptr(BtImage) image = paint(ALL_WHITE(BALL), &camera, lines);
    g_assert_cmpfloat_with_epsilon(ink_across(image, MIDDLE, 0, 0, 1),
                                   bt_theme_get(false)->pens[BT_STYLE_CURVE].width, 0.15);
    g_assert_cmpfloat(ink_across(image, MIDDLE, MIDDLE, 0, 1), >, 1);
}

/* Everything that the painter draws, scaled and then moved along (1, 1, 1). */
static BtImage *paint_still_life(BtGlApi api, double scale, double shift)
{
#define AT(x, y, z) (x) * scale + shift, (y)*scale + shift, (z)*scale + shift
    g_autofree char *json = g_strdup_printf(
        "{'batten': 1, 'materials': {'m': {'diffuse': [0.7, 0.3, 0.1], 'specular': 0.6}, 'glass': "
        "{'transparency': 0.5}}, "
        "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': [%.17g, %.17g, "
        "%.17g], 'intensity': 1}], "
        "'objects': [{'id': 'floor', 'type': 'plane', 'origin': [%.17g, %.17g, %.17g], 'normal': [0, 0, 1]}, "
        "{'id': 'a', 'type': 'sphere', 'center': [%.17g, %.17g, %.17g], 'radius': %.17g, 'material': 'm'}, "
        "{'id': 'b', 'type': 'sphere', 'center': [%.17g, %.17g, %.17g], 'radius': %.17g, 'material': "
        "'glass'}]}",
        AT(3, -4, 5), AT(0, 0, 0), AT(0, 0, 0.6), scale, AT(0.9, -0.5, 0.5), 0.6 * scale);
    g_autoptr(BtScene) scene = bt_test_scene(json);
    g_autoptr(BtDisplayList) lines = bt_display_list_new();
    for (int i = -4; i <= 4; i++) {
        bt_display_list_add_line(lines, BT_STYLE_GRID_MAJOR, bt_vec3(AT(i, -4, 0)), bt_vec3(AT(i, 4, 0)));
        bt_display_list_add_line(lines, BT_STYLE_NET, bt_vec3(AT(-4, i, 0)), bt_vec3(AT(4, i, 0)));
    }
    BtCamera camera = {.eye = {AT(2, -6, 1.5)}, .target = {AT(0, 0, 0.5)}, .up = {0, 0, 1}, .fov = 30};
    BtFrame frame = frame_of(scene, &camera);
    frame.theme = bt_theme_get(false);
    frame.lines = lines;
    return paint_with(api, &frame);
}

static void test_gl_and_gles_agree(void)
{
    g_autoptr(BtImage) desktop = paint_still_life(BT_GL_DESKTOP, 1, 0);
    g_autoptr(BtImage) es = paint_still_life(BT_GL_ES, 1, 0);
    g_assert_cmpfloat(bt_test_agreement(desktop, es, 1), ==, 1);
}

/* Scaling changes the mesh a little, since tolerances are powers of two. */
static void test_scale_and_place_do_not_matter(void)
{
    g_autoptr(BtImage) plain = paint_still_life(BT_GL_DESKTOP, 1, 0);
    g_autoptr(BtImage) small = paint_still_life(BT_GL_DESKTOP, 0.001, 0);
    g_autoptr(BtImage) large = paint_still_life(BT_GL_DESKTOP, 10000, 0);
    g_autoptr(BtImage) far = paint_still_life(BT_GL_DESKTOP, 1, 1e6);
    g_assert_cmpfloat(bt_test_agreement(plain, small, 2), >, 0.98);
    g_assert_cmpfloat(bt_test_agreement(plain, large, 2), >, 0.98);
    g_assert_cmpfloat(bt_test_agreement(plain, far, 2), >, 0.999);
}

static void test_earlier_frames_leave_no_trace(void)
{
    g_autoptr(BtScene) first = bt_test_scene("{" GLOWING "'objects': [" BALL ", " FLOOR "]}");
    g_autoptr(BtScene) second = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'ball', 'type': 'sphere', 'center': [1, 0, 0], 'radius': 1}]}");
    BtFrame before = frame_of(first, &from_above), after = frame_of(second, &from_above);
    before.coarse = true;
    before.tile.width = MIDDLE;
    g_autoptr(BtImage) fresh = paint_with(BT_GL_DESKTOP, &after);

    g_autoptr(BtGlOffscreen) offscreen = bt_gl_offscreen_new(BT_GL_DESKTOP, NULL);
    g_autoptr(BtImage) earlier = bt_gl_offscreen_paint(offscreen, &before, NULL);
    g_autoptr(BtImage) reused = bt_gl_offscreen_paint(offscreen, &after, NULL);
    g_assert_cmpfloat(bt_test_coverage(earlier, white), ==, 0);
    g_assert_cmpfloat(bt_test_agreement(fresh, reused, 0), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gl/light/phong-sum", test_phong_sum);
    g_test_add_func("/gl/light/highlights-and-falloff", test_highlights_and_falloff);
    g_test_add_func("/gl/light/every-light-counts", test_every_light_counts);
    g_test_add_func("/gl/light/inside", test_inside_is_lit);
    g_test_add_func("/gl/light/outline", test_outline_has_no_speckle);
    g_test_add_func("/gl/hidden-and-selected", test_hidden_and_selected);
    g_test_add_func("/gl/transparency", test_transparency);
    g_test_add_func("/gl/depth/horizon", test_plane_reaches_horizon);
    g_test_add_func("/gl/depth/parallel", test_parallel_camera_sees_behind);
    g_test_add_func("/gl/lines/on-a-plane", test_lines_on_a_plane_show_whole);
    g_test_add_func("/gl/lines/on-a-surface", test_surfaces_hide_only_what_is_behind);
    g_test_add_func("/gl/gles", test_gl_and_gles_agree);
    g_test_add_func("/gl/scale-and-place", test_scale_and_place_do_not_matter);
    g_test_add_func("/gl/frames", test_earlier_frames_leave_no_trace);
    return g_test_run();
}

#include "geom/random-splines.h"
#include "support/support.h"
#include "view/device-path.h"
#include "view/screen-path.h"
#include "view/sign-strokes.h"

#define SAMPLES_A_STEP 400

static BtSheet sheet_of(BtWindow window, double width, double height)
{
    return (BtSheet){{.window = window}, {.max = {width, height}}, .page.size = {width, height}};
}

static GArray *trace(const BtSheet *sheet, const BtCurve *curve)
{
    BtLens lens = bt_lens_new(sheet);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(BtStep));
    bt_path_add_curve(steps, &lens, curve);
    g_test_queue_destroy((GDestroyNotify)g_array_unref, steps);
    return steps;
}

static const BtCurve *curve_of(const char *fields)
{
    g_autofree char *json = g_strdup_printf("{'batten': 1, 'objects': [{'id': 'a', %s}]}", fields);
    BtScene *scene = bt_test_scene(json);
    g_test_queue_destroy((GDestroyNotify)bt_scene_unref, scene);
    return scene->items[0].result->shapes[0].curve;
}

static BtVec2 step_point(const GArray *steps, guint index, double t)
{
    const BtStep *step = &g_array_index(steps, BtStep, index);
    if (step->kind == BT_STEP_MOVE)
        return step->to;
    if (step->kind != BT_STEP_CUBIC)
        return bt_vec2_lerp(step[-1].to, step->to, t);
    BtVec2 points[] = {step[-1].to, step->handles[0], step->handles[1], step->to};
    for (int count = 3; count > 0; count--)
        for (int i = 0; i < count; i++)
            points[i] = bt_vec2_lerp(points[i], points[i + 1], t);
    return points[0];
}

static double distance_to(const GArray *steps, BtVec2 point)
{
    double least = INFINITY;
    for (guint i = 0; i < steps->len; i++)
        for (int k = 0; k < SAMPLES_A_STEP; k++)
            least = MIN(least, bt_segment_distance(step_point(steps, i, (double)k / SAMPLES_A_STEP),
                                                   step_point(steps, i, (k + 1.0) / SAMPLES_A_STEP), point));
    return least;
}

#define assert_at(point, x, y) g_assert_cmpfloat(bt_vec2_distance(point, bt_vec2(x, y)), <, 3e-4)

static void test_line_clipping(void)
{
    BtSheet sheet = sheet_of((BtWindow){100, 100, 400, 300}, 300, 200);
    const GArray *steps =
        trace(&sheet, curve_of("'type': 'curve', 'degree': 1, 'points': [[50,150], [450,250]]"));
    g_assert_cmpuint(steps->len, ==, 2);
    assert_at(step_point(steps, 1, 0), 0, 300 - 162.5);
    assert_at(step_point(steps, 1, 1), 300, 300 - 237.5);
}

/* y = x³ for x from −1 to 2. */
static void test_a_cubic_stays_one_cubic(void)
{
    const BtCurve *curve =
        curve_of("'type': 'curve', 'degree': 3, 'points': [[-1,-1], [0,2], [1,-4], [2,8]]");
    BtSheet sheet = sheet_of((BtWindow){-10, -10, 10, 10}, 200, 200);
    const GArray *steps = trace(&sheet, curve);
    g_assert_cmpuint(steps->len, ==, 2);
    assert_at(g_array_index(steps, BtStep, 1).handles[0], 100, 80);
    assert_at(g_array_index(steps, BtStep, 1).handles[1], 110, 140);

    sheet = sheet_of((BtWindow){0, -1, 2, 1}, 200, 200);
    steps = trace(&sheet, curve);
    g_assert_cmpuint(steps->len, ==, 2);
    assert_at(step_point(steps, 1, 0), 0, 100);
    assert_at(step_point(steps, 1, 0.5), 50, 87.5);
    assert_at(step_point(steps, 1, 1), 100, 0);
}

static void test_a_circle_at_any_zoom(void)
{
    const BtCurve *circle = curve_of("'type': 'circle', 'center': [0,0,0], 'radius': 5");
    BtSheet whole = sheet_of((BtWindow){-5, -5, 5, 5}, 400, 400);
    const GArray *closed = trace(&whole, circle);
    g_assert_cmpint(g_array_index(closed, BtStep, closed->len - 1).kind, ==, BT_STEP_CLOSE);
    g_assert_cmpuint(closed->len, <, 80);

    for (int power = 0; power <= 9; power++) {
        double reach = pow(10, -power), scale = 200 / reach;
        BtSheet sheet = sheet_of((BtWindow){3 - reach, 4 - reach, 3 + reach, 4 + reach}, 400, 400);
        const GArray *steps = trace(&sheet, circle);
        g_assert_cmpfloat(distance_to(steps, bt_vec2(200, 200)), <, BT_PATH_TOLERANCE);
        g_assert_cmpfloat(bt_vec2_distance(step_point(steps, 0, 0), step_point(steps, steps->len - 1, 1)), >,
                          400);
        for (guint i = 0; i < steps->len * 8; i++) {
            BtVec2 at = step_point(steps, i / 8, i % 8 / 7.0);
            g_assert_true(bt_rect_contains(bt_rect_grow(sheet.viewport, 0.01), at));
            g_assert_cmpfloat_with_epsilon(hypot(3 * scale + at.x - 200, 4 * scale + 200 - at.y), 5 * scale,
                                           BT_PATH_TOLERANCE);
        }
    }
}

static void test_lines_on_the_border_stay(void)
{
    BtSheet sheet = sheet_of((BtWindow){0.1, 0.1, 0.7, 0.3}, 700, 300);
    g_assert_cmpuint(
        trace(&sheet, curve_of("'type': 'curve', 'degree': 1, 'points': [[0,0.3], [1,0.3]]"))->len, ==, 2);
    g_assert_cmpuint(
        trace(&sheet, curve_of("'type': 'curve', 'degree': 2, 'points': [[0.7,0], [0.7,0.2], [0.7,1]]"))->len,
        ==, 2);
    g_assert_cmpuint(
        trace(&sheet, curve_of("'type': 'curve', 'degree': 1, 'points': [[0,0.31], [1,0.31]]"))->len, ==, 0);
}

/* The camera stands among the curves, so they run behind it. */
static void test_random_curves_in_perspective(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    int seen = 0;
    for (int round = 0; round < 25; round++) {
        g_autoptr(BtCurve) curve = random_curve(random, round < 20 ? 5 : BT_MAX_DEGREE);
        BtVec3 target = bt_box_center(curve->hull);
        BtCamera camera = {bt_vec3_add_scaled(target, bt_vec3(0.1, -0.2, 0.05), bt_box_size(curve->hull)),
                           target,
                           {0, 0, 1},
                           .fov = 90};
        double reach = bt_vec3_distance(camera.eye, target);
        BtSheet sheet = sheet_of((BtWindow){-reach, -reach, reach, reach}, 300, 300);
        sheet.view.is_camera = true;
        sheet.view.camera = camera;
        const GArray *steps = trace(&sheet, curve);
        for (guint i = 0; i < steps->len; i++)
            g_assert_true(bt_rect_contains(bt_rect_grow(sheet.viewport, 0.01), step_point(steps, i, 0.5)));
        BtProjection projection = bt_projection_new(&camera, 300, 300);
        for (int i = 0; i <= 12; i++) {
            BtVec2 pixel;
            BtVec3 point = bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), i / 12.0));
            if (bt_projection_to_pixel(&projection, point, &pixel) &&
                bt_rect_contains(sheet.viewport, pixel)) {
                g_assert_cmpfloat(distance_to(steps, pixel), <, 2 * BT_PATH_TOLERANCE);
                seen++;
            }
        }
    }
    g_assert_cmpint(seen, >, 50);
}

static void test_a_tag_stays_on_the_page(void)
{
    BtSheet sheet = sheet_of((BtWindow){0, 0, 200, 100}, 200, 100);
    BtLens lens = bt_lens_new(&sheet);
    g_autoptr(BtDrawing) drawing = bt_drawing_new(sheet.page);
    g_autoptr(BtSigns) signs = bt_signs_new();
    bt_signs_add_tag(signs, 0, bt_vec3(198, 50, 0), bt_vec3(100, 50, 0), "控制点");
    bt_draft_signs(drawing, &lens, signs, bt_theme_get(false));
    g_assert_cmpuint(drawing->captions->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(drawing->captions, BtCaption, 0).at.x,
                                   200 - 1.5 * drawing->text_size, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/device-path/line-clipping", test_line_clipping);
    g_test_add_func("/device-path/a-cubic-stays-one-cubic", test_a_cubic_stays_one_cubic);
    g_test_add_func("/device-path/a-circle-at-any-zoom", test_a_circle_at_any_zoom);
    g_test_add_func("/device-path/lines-on-the-border-stay", test_lines_on_the_border_stay);
    g_test_add_func("/device-path/random-curves-in-perspective", test_random_curves_in_perspective);
    g_test_add_func("/device-path/a-tag-stays-on-the-page", test_a_tag_stays_on_the_page);
    return g_test_run();
}

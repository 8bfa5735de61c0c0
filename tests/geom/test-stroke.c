#include "geom/closest.h"
#include "geom/stroke.h"

#define TOLERANCE 3.0

/* Strokes are in pixels, as a hand gives them: a little shaky, and rounded. */
static void add_shaky(GArray *points, GRand *random, double x, double y)
{
    BtVec3 point = {round(x + g_rand_double_range(random, -0.7, 0.7)),
                    round(y + g_rand_double_range(random, -0.7, 0.7)), 0};
    g_array_append_val(points, point);
}

static BtCurve *fit(const GArray *points, int n_corners, int most_points)
{
    BtStroke stroke = {(const BtVec3 *)points->data, NULL, (int)points->len, TOLERANCE,
                       .may_be_periodic = true};
    BtStrokeReport report;
    BtCurve *curve = bt_stroke_fit(&stroke, &report, NULL);
    g_assert_nonnull(curve);
    g_test_message("%d samples, %d points, deviation %g", stroke.count, curve->basis.count, report.deviation);
    g_assert_cmpint(report.n_corners, ==, n_corners);
    g_assert_cmpint(curve->basis.count, <=, most_points);
    g_assert_cmpfloat(report.deviation, <=, TOLERANCE);
    for (int i = 0; i < stroke.count; i++)
        g_assert_cmpfloat(bt_curve_closest(curve, stroke.points[i]).distance, <=, report.deviation * 1.001);
    return curve;
}

static void test_smooth(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int step = 2; step <= 20; step += 3) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        for (int y = 0; y <= 400; y += step)
            add_shaky(points, random, 90 * sin(y * G_PI / 200), y);
        g_autoptr(BtCurve) curve = fit(points, 0, 9);
        g_assert_true(bt_vec3_equal(curve->points[0], g_array_index(points, BtVec3, 0)));
    }
}

static void test_corners(void)
{
    static const BtVec2 corners[] = {{0, 0}, {200, 0}, {40, 150}, {240, 150}, {240, 300}};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int steps = 8; steps <= 64; steps *= 2) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        for (int i = 0; i < 4 * steps; i++) {
            BtVec2 at = bt_vec2_lerp(corners[i / steps], corners[i / steps + 1], (double)(i % steps) / steps);
            add_shaky(points, random, at.x, at.y);
        }
        g_autoptr(BtCurve) curve = fit(points, 3, 13);
        for (int i = 1; i <= 3; i++)
            g_assert_cmpfloat(bt_vec3_distance(curve->points[3L * i], bt_vec3(corners[i].x, corners[i].y, 0)),
                              <, 5);
    }
}

static void test_loops(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int radius = 15; radius <= 240; radius *= 2) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        for (int i = 0; i < 2 * radius; i++)
            add_shaky(points, random, radius * cos(i * G_PI / radius), radius * sin(i * G_PI / radius));
        BtVec3 first = g_array_index(points, BtVec3, 0);
        g_array_append_val(points, first);
        g_autoptr(BtCurve) curve = fit(points, 0, 9);
        g_assert_true(curve->basis.periodic);
    }
}

static void test_no_length(void)
{
    g_autoptr(GError) error = NULL;
    BtStrokeReport report;
    BtStroke stroke = {(BtVec3[]){{1, 2, 3}, {1, 2, 3}}, NULL, 2, 1};
    g_assert_null(bt_stroke_fit(&stroke, &report, &error));
    g_assert_nonnull(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stroke/smooth", test_smooth);
    g_test_add_func("/stroke/corners", test_corners);
    g_test_add_func("/stroke/loops", test_loops);
    g_test_add_func("/stroke/no-length", test_no_length);
    return g_test_run();
}

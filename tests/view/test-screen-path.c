#include "support/support.h"
#include "view/screen-path.h"

static const BtRect screen = {{0, 0}, {400, 300}};

/* Every one of the world's `points` that is on the screen lies on the flattened mark. */
static void assert_covers(const BtProjection *projection, const BtDisplayList *list, const BtVec3 *points,
                          int count)
{
    g_auto(BtScreenPath) path = bt_screen_path(projection, screen);
    bt_screen_path_add_mark(&path, list, &g_array_index(list->marks, BtMark, 0));
    g_assert_cmpuint(path.segments->len, <, 300);
    int seen = 0;
    for (int i = 0; i < count; i++) {
        BtVec2 pixel;
        if (!bt_projection_to_pixel(projection, points[i], &pixel) || !bt_rect_contains(screen, pixel))
            continue;
        double nearest = INFINITY;
        for (guint k = 0; k < path.segments->len; k++) {
            BtSegment segment = g_array_index(path.segments, BtSegment, k);
            g_assert_true(bt_rect_contains(bt_rect_grow(screen, 1e-3), segment.to));
            nearest = MIN(nearest, bt_segment_distance(segment.from, segment.to, pixel));
        }
        g_assert_cmpfloat(nearest, <, 0.2);
        seen++;
    }
    g_assert_cmpint(seen, >, 10);
}

static BtVec3 on_circle(double angle)
{
    return bt_vec3(cos(angle), sin(angle), 0);
}

/* Checks the unit circle within `reach` of the angle 1. */
static void check_circle(BtCamera camera, double reach)
{
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_autoptr(BtCurve) equator =
        bt_surface_isocurve(sphere, BT_V, bt_interval_at(bt_basis_domain(&sphere->basis[BT_V]), 0.5));
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_display_list_add_curve(list, BT_STYLE_CURVE, equator);
    BtVec3 points[400];
    for (int i = 0; i < 400; i++)
        points[i] = on_circle(1 + reach * (i - 200) / 200);
    BtProjection projection = bt_projection_new(&camera, 400, 300);
    assert_covers(&projection, list, points, 400);
}

static void test_any_zoom(void)
{
    for (int power = 0; power <= 9; power++) {
        double height = 4 * pow(10, -power);
        BtVec3 target = on_circle(1), eye = bt_vec3_add_scaled(target, bt_vec3(0.3, -1, 1), height);
        check_circle((BtCamera){eye, target, {0, 0, 1}, .height = height}, height);
        /* From this near, most of the circle is behind the camera. */
        check_circle((BtCamera){eye, target, {0, 0, 1}, .fov = 40}, height);
    }
}

static void test_line_from_beside_the_eye(void)
{
    BtCamera camera = {{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, .fov = 40};
    BtProjection projection = bt_projection_new(&camera, 400, 300);
    static const double starts[] = {-10, 0, 1e-17};
    for (size_t k = 0; k < G_N_ELEMENTS(starts); k++) {
        BtVec3 from = {1, starts[k], -0.3}, to = {0, 10, 0.5}, points[50];
        g_autoptr(BtDisplayList) list = bt_display_list_new();
        bt_display_list_add_line(list, BT_STYLE_NET, from, to);
        for (int i = 0; i < 50; i++)
            points[i] = bt_vec3_lerp(from, to, i / 49.0);
        assert_covers(&projection, list, points, 50);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/screen-path/any-zoom", test_any_zoom);
    g_test_add_func("/screen-path/line-from-beside-the-eye", test_line_from_beside_the_eye);
    return g_test_run();
}

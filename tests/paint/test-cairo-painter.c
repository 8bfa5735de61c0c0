#include "paint/cairo-painter.h"
#include "view/navigate.h"

/* Paints a 400 × 300 pane that shows x from −4 to 4 and y from −3 to 3, at a scale factor of 2. */
static cairo_surface_t *paint(const BtDisplayList *list)
{
    BtViews views = {.has_window = true, .window = {-4, -3, 4, 3}};
    BtProjection projection = bt_views_projection(&views, BT_PANE_CANVAS, bt_vec2(400, 300));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 800, 600);
    cairo_surface_set_device_scale(surface, 2, 2);
    cairo_t *cr = cairo_create(surface);
    bt_cairo_paint(&(BtCairoPainter){cr, &projection, bt_theme_get(false), NULL}, list);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    g_test_queue_destroy((GDestroyNotify)cairo_surface_destroy, surface);
    return surface;
}

static int ink(cairo_surface_t *surface, int x, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    return (int)(pixels[y * cairo_image_surface_get_width(surface) + x] >> 24);
}

static void test_far_reaching_line(void)
{
    for (int power = 1; power <= 10; power += 3) {
        double reach = pow(10, power);
        g_autoptr(BtDisplayList) list = bt_display_list_new();
        bt_display_list_add_line(list, BT_STYLE_CURVE, bt_vec3(-2 * reach, -reach, 0),
                                 bt_vec3(2 * reach, reach, 0));
        cairo_surface_t *surface = paint(list);
        for (int x = 0; x < 800; x += 2) {
            g_assert_cmpint(ink(surface, x, 499 - x / 2), >, 200);
            g_assert_cmpint(ink(surface, x, 509 - x / 2), ==, 0);
        }
    }
}

static void test_marker_at_scale_factor_2(void)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_display_list_add_marker(list, BT_STYLE_POINT, bt_vec3(2, 1, 0));
    cairo_surface_t *surface = paint(list);
    g_assert_cmpint(ink(surface, 600, 200), ==, 255);
    g_assert_cmpint(ink(surface, 300, 100), ==, 0);
}

static void test_handles_have_a_halo(void)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_display_list_add_line(list, BT_STYLE_HANDLE_X, bt_vec3(0, 1, 0), bt_vec3(2, 1, 0));
    cairo_surface_t *surface = paint(list);
    g_assert_cmpint(ink(surface, 500, 200), ==, 255);
    g_assert_cmpint(ink(surface, 500, 203), >, 150);
    g_assert_cmpint(ink(surface, 500, 206), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cairo/far-reaching-line", test_far_reaching_line);
    g_test_add_func("/cairo/marker-at-scale-factor-2", test_marker_at_scale_factor_2);
    g_test_add_func("/cairo/handles-have-a-halo", test_handles_have_a_halo);
    return g_test_run();
}

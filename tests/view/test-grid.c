#include "view/grid.h"
#include "view/navigate.h"

static void test_spacing(void)
{
    static const double cases[][3] = {{1, 1, 5},    {1.01, 2, 5},    {2, 2, 5},      {3, 5, 2},
                                      {5.5, 10, 5}, {0.03, 0.05, 2}, {1.5e9, 2e9, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        BtGridSpacing spacing = bt_grid_spacing(cases[i][0]);
        g_assert_cmpfloat_with_epsilon(spacing.step / cases[i][1], 1, 1e-15);
        g_assert_cmpint(spacing.major, ==, (int)cases[i][2]);
    }
}

static void test_chosen_step(void)
{
    g_assert_cmpfloat(bt_grid_spacing_for_pixel(1e-4, 0.25).step, ==, 0.25);
    g_assert_cmpfloat(bt_grid_spacing_for_pixel(0.025, 0.25).step, ==, 0.25);
    g_assert_cmpfloat(bt_grid_spacing_for_pixel(0.1, 0.25).step, ==, 1.25);
}

static void test_lines_at_any_zoom(void)
{
    for (int power = -15; power <= 30; power++) {
        double unit = pow(2.3, power);
        BtViews views = {.has_window = true, .window = {1000, 0, 1000 + 4 * unit, 3 * unit}};
        BtProjection projection = bt_views_projection(&views, BT_PANE_CANVAS, bt_vec2(400, 300));
        g_autoptr(BtDisplayList) list = bt_display_list_new();
        bt_grid_add_canvas(list, &projection, views.plane, 0);
        /* They are 10 to 25 pixels apart. */
        g_assert_cmpuint(list->marks->len, >=, 700 / 25);
        g_assert_cmpuint(list->marks->len, <=, 700 / 10 + 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grid/spacing", test_spacing);
    g_test_add_func("/grid/chosen-step", test_chosen_step);
    g_test_add_func("/grid/lines-at-any-zoom", test_lines_at_any_zoom);
    return g_test_run();
}

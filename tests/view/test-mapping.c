#include "view/easel.h"
#include "view/scale-text.h"

#define assert_at(point, expected_x, expected_y) \
    g_assert_cmpfloat(bt_vec2_distance(point, bt_vec2(expected_x, expected_y)), <, 1e-9)

static BtVec2 multiply(const BtMatrix3 *matrix, BtVec2 point)
{
    const double(*m)[3] = matrix->rows;
    g_assert_cmpfloat(m[2][0] * point.x + m[2][1] * point.y + m[2][2], ==, 1);
    return bt_vec2(m[0][0] * point.x + m[0][1] * point.y + m[0][2],
                   m[1][0] * point.x + m[1][1] * point.y + m[1][2]);
}

static void test_equal_and_stretched(void)
{
    BtMapping mapping = {{20, 40, 80, 80}, {{30, 40}, {150, 240}}};
    assert_at(bt_mapping_to_device(&mapping, bt_vec2(20, 80)), 30, 100);
    assert_at(bt_mapping_to_device(&mapping, bt_vec2(80, 40)), 150, 180);
    assert_at(bt_mapping_frame(&mapping).min, 30, 100);
    assert_at(bt_window_rect(bt_mapping_widened(&mapping).window).min, 20, 10);
    assert_at(bt_mapping_normalise(&mapping, bt_vec2(35, 70)), 0.25, 0.75);

    mapping.stretch = true;
    const BtMatrix3 expected = {{{2, 0, -10}, {0, -5, 440}, {0, 0, 1}}}, found = bt_mapping_matrix(&mapping);
    for (int i = 0; i < 9; i++)
        g_assert_cmpfloat(found.rows[i / 3][i % 3], ==, expected.rows[i / 3][i % 3]);
    assert_at(bt_mapping_frame(&mapping).max, 150, 240);
}

static void test_matrix_factors_and_inverse_agree(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 200; round++) {
        double n[10];
        for (guint i = 0; i < G_N_ELEMENTS(n); i++)
            n[i] = g_rand_double_range(random, 1, 100);
        BtMapping mapping = {
            {-n[0], n[1], n[2], n[1] + n[3]}, {{n[4], n[5]}, {n[4] + n[6], n[5] + n[7]}}, round % 2};
        BtVec2 world = {n[8], -n[9]}, device = bt_mapping_to_device(&mapping, world), stepped = world;
        BtMatrix3 matrix = bt_mapping_matrix(&mapping), factors[BT_N_MAPPING_FACTORS];
        bt_mapping_factors(&mapping, factors);
        for (int i = BT_N_MAPPING_FACTORS - 1; i >= 0; i--)
            stepped = multiply(&factors[i], stepped);
        assert_at(stepped, device.x, device.y);
        assert_at(multiply(&matrix, world), device.x, device.y);
        assert_at(bt_mapping_to_world(&mapping, device), world.x, world.y);
    }
}

static void test_reading_at_scale_factor_2(void)
{
    const BtMapping mapping = {{-4, -3, 4, 3}, {.max = {800, 600}}};
    g_auto(BtReading) reading = bt_mapping_read(&mapping, bt_vec2(600, 200));
    g_assert_cmpstr(reading.world, ==, "(2.00, 1.00)");
    g_assert_cmpstr(reading.normalised, ==, "(0.750, 0.667)");
    g_assert_cmpstr(reading.device, ==, "(600, 200)");
    g_auto(BtReading) near_zero = bt_mapping_read(&mapping, bt_vec2(399.9, 300));
    g_assert_cmpstr(near_zero.world, ==, "(0.00, 0.00)");
}

static void test_dragging_the_window(void)
{
    /* Ten pixels to a unit, with the origin at the lower left. */
    const BtSheet sheet = {.view.window = {10, 5.123456789, 30, 20}};
    const BtEasel easel = bt_easel_new(BT_SIDE_WORLD, &sheet, (BtWindow){0, 0, 40, 30}, bt_vec2(400, 300));
    const BtRect window = bt_easel_rect(&easel, &sheet);

    BtRect sized = bt_easel_drag(&easel, &sheet, window, bt_vec2(302, 98), bt_vec2(252.2, 48));
    assert_at(sized.min, 10, 5.123456789);
    assert_at(sized.max, 25, 25);
    BtRect moved = bt_easel_drag(&easel, &sheet, window, bt_vec2(200, 170), bt_vec2(170, 170));
    assert_at(moved.min, 7, 5.123456789);
    assert_at(moved.max, 27, 20);
    BtRect fresh = bt_easel_drag(&easel, &sheet, window, bt_vec2(380, 20), bt_vec2(330, 60));
    assert_at(fresh.min, 33, 24);
    assert_at(fresh.max, 38, 28);
    BtRect crossed = bt_easel_drag(&easel, &sheet, window, bt_vec2(100, 170), bt_vec2(390, 170));
    g_assert_cmpfloat(crossed.min.x, <, 30);
    g_assert_cmpfloat(crossed.max.x, ==, 30);
}

static void test_the_viewport_stays_on_the_page(void)
{
    const BtSheet sheet = {.viewport = {{100, 100}, {300, 200}}, .page.size = {800, 600}};
    const BtEasel easel = bt_easel_new(BT_SIDE_PAGE, &sheet, (BtWindow){0}, bt_vec2(500, 400));
    BtVec2 middle = bt_easel_to_pixel(&easel, bt_vec2(200, 150));
    BtRect moved = bt_easel_drag(&easel, &sheet, sheet.viewport, middle, bt_vec2(5000, -5000));
    assert_at(moved.min, 600, 0);
    assert_at(moved.max, 800, 100);
    BtRect sized = bt_easel_drag(&easel, &sheet, sheet.viewport, bt_easel_to_pixel(&easel, bt_vec2(300, 200)),
                                 bt_easel_to_pixel(&easel, bt_vec2(412.3, 900)));
    assert_at(sized.max, 412, 600);
}

static void test_scales(void)
{
    static const struct {
        const char *text;
        double scale;
    } good[] = {{"1:2", 0.5}, {" 5 : 1", 5}, {"1/8", 0.125}, {"0.25", 0.25}, {"1：4", 0.25}};
    static const char *const bad[] = {"",      ":",    "1:",  ":2",    "1:0",   "-1:-2",
                                      "1:2:3", "half", "nan", "inf:1", "1e300", "\xff"};
    double scale;
    for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(bt_scale_parse(good[i].text, &scale));
        g_assert_cmpfloat(scale, ==, good[i].scale);
    }
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(bt_scale_parse(bad[i], &scale));
    g_autofree char *reduced = bt_scale_print(1.0 / 3, 12), *enlarged = bt_scale_print(2.5, 12);
    g_assert_cmpstr(reduced, ==, "1:3");
    g_assert_cmpstr(enlarged, ==, "2.5:1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mapping/equal-and-stretched", test_equal_and_stretched);
    g_test_add_func("/mapping/matrix-factors-and-inverse-agree", test_matrix_factors_and_inverse_agree);
    g_test_add_func("/mapping/reading-at-scale-factor-2", test_reading_at_scale_factor_2);
    g_test_add_func("/mapping/dragging-the-window", test_dragging_the_window);
    g_test_add_func("/mapping/the-viewport-stays-on-the-page", test_the_viewport_stays_on_the_page);
    g_test_add_func("/mapping/scales", test_scales);
    return g_test_run();
}

#include "raster/clip.h"

#include <glib.h>

static const BtRect window = {{100, 100}, {400, 300}};

static void expect(BtVec2 from, BtVec2 to, BtVec2 clipped_from, BtVec2 clipped_to)
{
    g_assert_true(bt_clip_liang_barsky(window, &from, &to));
    g_assert_cmpfloat(bt_vec2_distance(from, clipped_from), <, 1e-12);
    g_assert_cmpfloat(bt_vec2_distance(to, clipped_to), <, 1e-12);
}

static void test_shortens(void)
{
    expect(bt_vec2(50, 150), bt_vec2(450, 250), bt_vec2(100, 162.5), bt_vec2(400, 237.5));
    expect(bt_vec2(450, 250), bt_vec2(50, 150), bt_vec2(400, 237.5), bt_vec2(100, 162.5));
    expect(bt_vec2(100, 0), bt_vec2(100, 200), bt_vec2(100, 100), bt_vec2(100, 200));
    expect(bt_vec2(200, 200), bt_vec2(200, 200), bt_vec2(200, 200), bt_vec2(200, 200));
}

static void test_misses(void)
{
    BtVec2 lines[][2] = {{{0, 150}, {150, 0}}, {{0, 99}, {500, 99}}, {{0, 200}, {99, 200}}, {{5, 5}, {5, 5}}};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        g_assert_false(bt_clip_liang_barsky(window, &lines[i][0], &lines[i][1]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clip/shortens", test_shortens);
    g_test_add_func("/clip/misses", test_misses);
    return g_test_run();
}

#include "raster/line.h"

#include <stdlib.h>

#include "raster/pixel-chords.h"

/* floor(start + rise·step/run + 1/2), in whole numbers. */
static int nearest(int start, int rise, int step, int run)
{
    gint64 twice = 2 * (gint64)rise * step + run, whole = 2 * (gint64)run;
    return start + (int)(twice / whole - (twice % whole < 0));
}

static void expect_nearest_pixels(BtPixel from, BtPixel to)
{
    int run = MAX(abs(to.x - from.x), abs(to.y - from.y));
    for (BtLineMethod method = BT_LINE_DDA; method <= BT_LINE_BRESENHAM; method++) {
        BtLineWalk walk = bt_line_walk(method, from, to);
        g_assert_true(bt_pixel_equal(walk.pixel, from));
        for (int step = 1; step <= run; step++) {
            g_assert_true(bt_line_walk_on(&walk));
            g_assert_cmpint(walk.pixel.x, ==, nearest(from.x, to.x - from.x, step, run));
            g_assert_cmpint(walk.pixel.y, ==, nearest(from.y, to.y - from.y, step, run));
        }
        g_assert_false(bt_line_walk_on(&walk));
    }
}

static void test_nearest_pixel_rule(void)
{
    for (int x = -24; x <= 24; x++)
        for (int y = -24; y <= 24; y++)
            expect_nearest_pixels((BtPixel){3, -5}, (BtPixel){3 + x, y - 5});

    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 400; round++) {
        int reach = round < 4 ? BT_LONGEST_LINE / 2 : 2000;
        BtPixel ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] =
                (BtPixel){g_rand_int_range(random, -reach, reach), g_rand_int_range(random, -reach, reach)};
        expect_nearest_pixels(ends[0], ends[1]);
        expect_nearest_pixels(ends[1], ends[0]);
    }
}

static void test_decision_variables(void)
{
    static const double wanted[][5] = {[BT_LINE_DDA] = {0.4, 0.8, 1.2, 1.6, 2},
                                       [BT_LINE_MIDPOINT] = {0.5, -1.5, 1.5, -0.5, 2.5},
                                       [BT_LINE_BRESENHAM] = {-1, 3, -3, 1, -5}};
    for (BtLineMethod method = BT_LINE_DDA; method <= BT_LINE_BRESENHAM; method++) {
        BtLineWalk walk = bt_line_walk(method, (BtPixel){0, 0}, (BtPixel){5, 2});
        for (int step = 0; step < 5; step++, bt_line_walk_on(&walk))
            g_assert_cmpfloat_with_epsilon(bt_line_walk_decision(&walk), wanted[method][step], 1e-9);
    }
}

static void test_passages(void)
{
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(BtLinePassage));
    bt_line_passages(bt_vec2(1.5, 4.5), bt_vec2(0.5, 0.5), passages);
    g_assert_cmpuint(passages->len, ==, 5);
    const BtLinePassage *second = &g_array_index(passages, BtLinePassage, 1);
    g_assert_true(bt_pixel_equal(second->pixels[0], (BtPixel){0, 3}));
    g_assert_true(bt_pixel_equal(second->pixels[1], (BtPixel){1, 3}));
    g_assert_cmpfloat(second->share, ==, 0.75);
}

static void test_chords_draw_the_curve(void)
{
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(BtPixel));
    for (int x = 0; x <= 200; x++)
        g_array_append_vals(pixels, &(BtPixel){x, (int)lround(20 * sin(x / 25.0))}, 1);
    g_autoptr(GArray) ends = g_array_copy(pixels);
    bt_pixels_keep_chord_ends(ends);
    g_assert_cmpuint(ends->len, <, 40);

    guint count = 1;
    for (guint i = 1; i < ends->len; i++)
        for (BtLineWalk walk = bt_line_walk(BT_LINE_DDA, g_array_index(ends, BtPixel, i - 1),
                                            g_array_index(ends, BtPixel, i));
             bt_line_walk_on(&walk); count++)
            g_assert_true(bt_pixel_equal(walk.pixel, g_array_index(pixels, BtPixel, count)));
    g_assert_cmpuint(count, ==, pixels->len);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line/nearest-pixel-rule", test_nearest_pixel_rule);
    g_test_add_func("/line/decision-variables", test_decision_variables);
    g_test_add_func("/line/passages", test_passages);
    g_test_add_func("/line/chords-draw-the-curve", test_chords_draw_the_curve);
    return g_test_run();
}

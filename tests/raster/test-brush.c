#include "raster/brush.h"

enum {
    WIDTH = 61,
    HEIGHT = 47,
    N_POINTS = 6,
};

static double distance_to_line(BtVec2 from, BtVec2 to, BtVec2 point)
{
    double least = INFINITY;
    for (int i = 0; i <= 4000; i++)
        least = fmin(least, bt_vec2_distance(bt_vec2_lerp(from, to, i / 4000.0), point));
    return least;
}

static void random_polyline(GRand *random, BtVec2 *points)
{
    for (int i = 0; i < N_POINTS; i++)
        points[i] = bt_vec2(g_rand_double_range(random, -10, WIDTH + 10),
                            g_rand_double_range(random, -10, HEIGHT + 10));
    points[1].y = points[0].y;
    points[2].x = points[1].x;
    points[4] = points[3];
}

static void stroke(guint32 *pixels, BtRegion region, const BtVec2 *points, double alpha, double width)
{
    g_autoptr(BtBrush) brush = bt_brush_new((BtPixmap){pixels, WIDTH, region});
    bt_brush_dip(brush, 0xff8000, alpha, width);
    for (int i = 1; i < N_POINTS; i++)
        bt_brush_line(brush, points[i - 1], points[i]);
    bt_brush_lift(brush);
}

static void test_ink_follows_distance(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3; round++) {
        BtVec2 points[N_POINTS];
        random_polyline(random, points);
        double width = 1 + 2.3 * round, alpha = 1 - 0.3 * round;
        guint32 pixels[WIDTH * HEIGHT] = {0};
        stroke(pixels, (BtRegion){0, 0, WIDTH, HEIGHT}, points, alpha, width);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            div_t place = div(at, WIDTH);
            double distance = INFINITY;
            for (int i = 1; i < N_POINTS; i++)
                distance = fmin(distance, distance_to_line(points[i - 1], points[i],
                                                           bt_vec2(place.rem + 0.5, place.quot + 0.5)));
            double ink = 255 * alpha * CLAMP(width / 2 + 0.5 - distance, 0, 1);
            g_assert_cmpfloat_with_epsilon(pixels[at] >> 24, ink, 4);
            g_assert_cmpfloat_with_epsilon(pixels[at] >> 8 & 255, ink / 2, 3);
            g_assert_cmpint(pixels[at] & 255, ==, 0);
        }
    }
}

static void test_region_changes_nothing_inside(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 300; round++) {
        BtVec2 points[N_POINTS];
        random_polyline(random, points);
        BtRegion region = {g_rand_int_range(random, 0, WIDTH), g_rand_int_range(random, 0, HEIGHT)};
        region.width = g_rand_int_range(random, 0, WIDTH - region.x + 1);
        region.height = g_rand_int_range(random, 0, HEIGHT - region.y + 1);
        guint32 whole[WIDTH * HEIGHT] = {0}, part[WIDTH * HEIGHT] = {0};
        stroke(whole, (BtRegion){0, 0, WIDTH, HEIGHT}, points, 0.8, 2.2);
        stroke(part, region, points, 0.8, 2.2);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            int x = at % WIDTH - region.x, y = at / WIDTH - region.y;
            bool is_inside = x >= 0 && x < region.width && y >= 0 && y < region.height;
            g_assert_cmphex(part[at], ==, is_inside ? whole[at] : 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/brush/ink-follows-distance", test_ink_follows_distance);
    g_test_add_func("/brush/region-changes-nothing-inside", test_region_changes_nothing_inside);
    return g_test_run();
}

#include "raster/coverage.h"
#include "raster/polygons.h"

#define SIDE 40

static BtCoverage filled(GArray *const *polygons, int count, BtFillRule rule, int subpixels)
{
    BtCoverage coverage = bt_coverage(SIDE, SIDE);
    g_auto(BtScanFill) fill = bt_scan_fill(rule);
    for (int i = 0; i < count; i++)
        bt_scan_fill_add(&fill, polygons[i], subpixels);
    while (bt_scan_fill_on(&fill))
        bt_coverage_add_spans(&coverage, &fill, subpixels);
    return coverage;
}

static void test_matches_point_in_polygon(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GArray) first = bt_test_polygon(random, -10, SIDE + 10),
                          second = bt_test_polygon(random, 0, SIDE);
        BtFillRule rule = round % 2;
        g_auto(BtCoverage) coverage = filled((GArray *[]){first, second}, 2, rule, 1);
        for (BtPixel pixel = {0, 0}; pixel.y < SIDE; pixel.y++) {
            for (pixel.x = 0; pixel.x < SIDE; pixel.x++) {
                int winding = bt_test_winding(first, bt_pixel_center(pixel)) +
                              bt_test_winding(second, bt_pixel_center(pixel));
                bool is_inside = rule == BT_FILL_EVEN_ODD ? winding % 2 : winding;
                g_assert_cmpint(bt_coverage_row(&coverage, pixel.y)[pixel.x], ==, is_inside ? 255 : 0);
            }
        }
    }
}

static GArray *square(double least, double most)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BtVec2)),
                               ((const BtVec2[]){{least, least}, {most, least}, {most, most}, {least, most}}),
                               4);
}

static void test_centres_on_the_outline(void)
{
    g_autoptr(GArray) polygon = square(1.5, 3.5);
    g_auto(BtCoverage) sharp = filled(&polygon, 1, BT_FILL_EVEN_ODD, 1);
    g_auto(BtCoverage) smooth = filled(&polygon, 1, BT_FILL_EVEN_ODD, BT_SUBPIXELS);
    static const int inside[] = {0, 1, 1, 0, 0}, halves[] = {0, 1, 2, 1, 0};
    for (int y = 0; y < 5; y++) {
        for (int x = 0; x < 5; x++) {
            g_assert_cmpint(bt_coverage_row(&sharp, y)[x], ==, 255 * inside[x] * inside[y]);
            g_assert_cmpint(bt_coverage_row(&smooth, y)[x], ==, MIN(64 * halves[x] * halves[y], 255));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/matches-point-in-polygon", test_matches_point_in_polygon);
    g_test_add_func("/fill/centres-on-the-outline", test_centres_on_the_outline);
    return g_test_run();
}

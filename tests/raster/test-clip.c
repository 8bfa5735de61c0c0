#include "raster/clip.h"

#include "raster/polygons.h"

static const BtRect window = {{100, 100}, {400, 300}};
static BtLineClipper *const clippers[] = {bt_clip_liang_barsky, bt_clip_cohen_sutherland, bt_clip_midpoint};

static void expect(BtVec2 from, BtVec2 to, BtVec2 clipped_from, BtVec2 clipped_to)
{
    for (guint i = 0; i < G_N_ELEMENTS(clippers); i++) {
        BtVec2 a = from, b = to;
        g_assert_true(clippers[i](window, &a, &b, NULL));
        g_assert_cmpfloat(bt_vec2_distance(a, clipped_from), <, 1e-10);
        g_assert_cmpfloat(bt_vec2_distance(b, clipped_to), <, 1e-10);
    }
}

static void test_shortens(void)
{
    expect(bt_vec2(50, 150), bt_vec2(450, 250), bt_vec2(100, 162.5), bt_vec2(400, 237.5));
    expect(bt_vec2(450, 250), bt_vec2(50, 150), bt_vec2(400, 237.5), bt_vec2(100, 162.5));
    expect(bt_vec2(100, 0), bt_vec2(100, 200), bt_vec2(100, 100), bt_vec2(100, 200));
    expect(bt_vec2(200, 200), bt_vec2(200, 200), bt_vec2(200, 200), bt_vec2(200, 200));
    expect(bt_vec2(-200, -100), bt_vec2(700, 500), bt_vec2(100, 100), bt_vec2(400, 300));
    expect(bt_vec2(0, 200), bt_vec2(100, 200), bt_vec2(100, 200), bt_vec2(100, 200));
}

static void test_misses(void)
{
    BtVec2 lines[][2] = {{{0, 150}, {150, 0}}, {{0, 99}, {500, 99}}, {{0, 200}, {99, 200}}, {{5, 5}, {5, 5}}};
    for (guint k = 0; k < G_N_ELEMENTS(clippers); k++)
        for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
            g_assert_false(clippers[k](window, &lines[i][0], &lines[i][1], NULL));
}

/* Often level with a side or a corner, and at times far away. */
static double random_coordinate(GRand *random, double low, double high)
{
    int kind = g_rand_int_range(random, 0, 10);
    double reach = kind == 2 ? 1000 : 1.5;
    return kind == 0   ? low
           : kind == 1 ? high
                       : (low + high) / 2 + (high - low) * g_rand_double_range(random, -reach, reach);
}

static void test_all_agree(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int n_kept = 0;
    for (int round = 0; round < 50000; round++) {
        double size = pow(10, g_rand_double_range(random, -6, 6));
        BtVec2 corner = {size * g_rand_double_range(random, -9, 9),
                         size * g_rand_double_range(random, -9, 9)};
        BtRect rect = {corner, {corner.x + size, corner.y + size * g_rand_double_range(random, 0.2, 1)}};
        BtVec2 ends[2], wanted[2];
        for (int i = 0; i < 2; i++)
            wanted[i] = ends[i] = bt_vec2(random_coordinate(random, rect.min.x, rect.max.x),
                                          random_coordinate(random, rect.min.y, rect.max.y));
        bool is_kept = clippers[0](rect, &wanted[0], &wanted[1], NULL);
        n_kept += is_kept;
        for (guint k = 1; k < G_N_ELEMENTS(clippers); k++) {
            BtVec2 from = ends[0], to = ends[1];
            bool keeps = clippers[k](rect, &from, &to, NULL);
            /* A line that only touches the window may be missed. */
            if (keeps != is_kept)
                g_assert_cmpfloat(keeps ? bt_vec2_distance(from, to) : bt_vec2_distance(wanted[0], wanted[1]),
                                  <, 1e-9 * size);
            else if (keeps)
                g_assert_cmpfloat(MAX(bt_vec2_distance(from, wanted[0]), bt_vec2_distance(to, wanted[1])), <,
                                  1e-9 * size);
        }
    }
    g_assert_cmpint(n_kept, >, 10000);
}

static void test_polygons_keep_what_is_inside(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GArray) polygon = bt_test_polygon(random, -100, 600), clipped = g_array_copy(polygon);
        bt_clip_polygon(window, clipped);
        for (int i = 0; i < 50; i++) {
            BtVec2 point = {g_rand_double_range(random, 0, 500), g_rand_double_range(random, 0, 400)};
            g_assert_cmpint(bt_test_winding(clipped, point), ==,
                            bt_rect_contains(window, point) ? bt_test_winding(polygon, point) : 0);
        }

        for (guint i = 0; i < polygon->len; i++) {
            BtVec2 ends[] = {g_array_index(polygon, BtVec2, i),
                             g_array_index(polygon, BtVec2, (i + 1) % polygon->len)};
            bool shows = bt_clip_liang_barsky(window, &ends[0], &ends[1], NULL);
            for (int end = 0; end < 2 && shows; end++) {
                double nearest = INFINITY;
                for (guint k = 0; k < clipped->len; k++)
                    nearest = MIN(nearest, bt_vec2_distance(ends[end], g_array_index(clipped, BtVec2, k)));
                g_assert_cmpfloat(nearest, <, 1e-9 * 200);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clip/shortens", test_shortens);
    g_test_add_func("/clip/misses", test_misses);
    g_test_add_func("/clip/all-agree", test_all_agree);
    g_test_add_func("/clip/polygons-keep-what-is-inside", test_polygons_keep_what_is_inside);
    return g_test_run();
}

#include "raster/depth-buffer.h"

#define SIDE 24

/* The corners of a fan are on pixels' centres, so that many lie on its edges. */
static void test_neighbours_share_no_pixel(void)
{
    static const BtVec3 rim[] = {{-3.5, -3.5}, {12.5, -3.5}, {28.5, -3.5},
                                 {28.5, 28.5}, {4.5, 28.5},  {-3.5, 28.5}};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_auto(BtDepthBuffer) buffer = bt_depth_buffer((BtRegion){0, 0, SIDE, SIDE});
    for (int round = 0; round < 300; round++) {
        BtVec3 hub = {g_rand_int_range(random, 0, SIDE) + 0.5, g_rand_int_range(random, 0, SIDE) + 0.5};
        int counts[SIDE * SIDE] = {0};
        for (guint k = 0; k < G_N_ELEMENTS(rim); k++) {
            bt_depth_buffer_reset(&buffer, INFINITY);
            bt_depth_buffer_draw(&buffer, (const BtVec3[]){hub, rim[k], rim[(k + 1) % G_N_ELEMENTS(rim)]}, 0,
                                 true);
            for (int i = 0; i < SIDE * SIDE; i++)
                counts[i] += buffer.owners[i] == 0;
        }
        for (int i = 0; i < SIDE * SIDE; i++)
            g_assert_cmpint(counts[i], ==, 1);
    }
}

/* Neighbouring blocks of a mesh each round their common edge to floats of their own. */
static void test_rounding_leaves_no_crack(void)
{
    g_auto(BtDepthBuffer) buffer = bt_depth_buffer((BtRegion){0, 0, SIDE, SIDE});
    bt_depth_buffer_reset(&buffer, INFINITY);
    for (int side = -1; side <= 1; side += 2) {
        double seam = 12.5 + side * 1e-4;
        bt_depth_buffer_draw(&buffer, (const BtVec3[]){{seam, -99}, {seam, 99}, {side * 99, 0}}, 0, true);
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpint(buffer.owners[i], ==, 0);
}

static void test_crossing_triangles(void)
{
    static const BtVec3 level[] = {{-50, -50, 10}, {150, -50, 10}, {-50, 150, 10}},
                        sloping[] = {{-50, -50, -50}, {150, -50, 150}, {-50, 150, -50}};
    g_auto(BtDepthBuffer) buffer = bt_depth_buffer((BtRegion){4, 7, SIDE, 1});
    for (int tests = 0; tests < 2; tests++) {
        bt_depth_buffer_reset(&buffer, INFINITY);
        bt_depth_buffer_draw(&buffer, level, 0, tests);
        bt_depth_buffer_draw(&buffer, sloping, 1, tests);
        for (int i = 0; i < SIDE; i++)
            g_assert_cmpint(buffer.owners[i], ==, !tests || 4 + i < 10);
    }
}

/* Half way across the picture of an edge from depth 1 to depth 3 is a quarter of the way along it. */
static void test_perspective(void)
{
    static const BtVec3 corners[] = {{0, 0, -1}, {10, 0, -1.0 / 3}, {0, 10, -1}};
    BtVec3 shares = bt_triangle_shares(corners, bt_vec2(5, 0));
    g_assert_true(bt_vec3_equal(shares, bt_vec3(0.5, 0.5, 0)));
    g_assert_cmpfloat(
        bt_vec3_distance(bt_triangle_shares_in_perspective(corners, shares), bt_vec3(0.75, 0.25, 0)), <,
        1e-15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/depth-buffer/neighbours-share-no-pixel", test_neighbours_share_no_pixel);
    g_test_add_func("/depth-buffer/rounding-leaves-no-crack", test_rounding_leaves_no_crack);
    g_test_add_func("/depth-buffer/crossing-triangles", test_crossing_triangles);
    g_test_add_func("/depth-buffer/perspective", test_perspective);
    return g_test_run();
}

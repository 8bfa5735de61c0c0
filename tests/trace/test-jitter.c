#include "trace/jitter.h"

#define BT_WIDTH 2
#include "trace/wide/scatter.h"

static BtVec2 in_pixel(int x, int y, int sample, G_GNUC_UNUSED int count)
{
    return bt_jitter(x, y, sample);
}

static BtVec2 on_light(int x, int y, int sample, int count)
{
    BtSquares squares = bt_scatter((BtWords){bt_jitter_rank(x, y, sample, count)}, bt_jitter_hash(y));
    return bt_vec2(squares.x[0], squares.y[0]);
}

static void expect_one_in_each_cell(BtVec2 (*place)(int x, int y, int sample, int count))
{
    for (int count = 2; count <= 256; count *= 2) {
        for (int columns = 1; columns <= count; columns *= 2) {
            bool taken[256] = {false};
            int rows = count / columns;
            for (int sample = 0; sample < count; sample++) {
                BtVec2 at = place(count, columns, sample, count);
                int cell = (int)(at.y * rows) * columns + (int)(at.x * columns);
                g_assert_false(taken[cell]);
                taken[cell] = true;
            }
        }
    }
}

static void test_one_sample_in_each_cell(void)
{
    expect_one_in_each_cell(in_pixel);
    expect_one_in_each_cell(on_light);
}

static void test_pixels_differ(void)
{
    int counts[4][4] = {{0}};
    for (int pixel = 0; pixel < 6400; pixel++) {
        BtVec2 at = bt_jitter(pixel % 80, pixel / 80, 0);
        counts[(int)(at.x * 4)][(int)(at.y * 4)]++;
    }
    for (int cell = 0; cell < 16; cell++)
        g_assert_cmpint(abs(counts[cell / 4][cell % 4] - 400), <, 80); /* four standard deviations */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/jitter/one-sample-in-each-cell", test_one_sample_in_each_cell);
    g_test_add_func("/jitter/pixels-differ", test_pixels_differ);
    return g_test_run();
}

#include "trace/jitter.h"

static void test_one_sample_in_each_cell(void)
{
    for (int count = 2; count <= 256; count *= 2) {
        for (int columns = 1; columns <= count; columns *= 2) {
            bool taken[256] = {false};
            int rows = count / columns;
            for (int sample = 0; sample < count; sample++) {
                BtVec2 at = bt_jitter(count, columns, sample);
                int cell = (int)(at.y * rows) * columns + (int)(at.x * columns);
                g_assert_false(taken[cell]);
                taken[cell] = true;
            }
        }
    }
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

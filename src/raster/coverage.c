#include "raster/coverage.h"

BtCoverage bt_coverage(int width, int height)
{
    return (BtCoverage){width, height, g_malloc0((gsize)width * height)};
}

void bt_coverage_clear(BtCoverage *coverage)
{
    g_clear_pointer(&coverage->values, g_free);
}

void bt_coverage_mark(BtCoverage *coverage, BtPixel pixel, double share)
{
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= coverage->width || pixel.y >= coverage->height)
        return;
    guint8 *value = bt_coverage_row(coverage, pixel.y) + pixel.x;
    *value = MAX(*value, (guint8)lround(255 * share));
}

void bt_coverage_add_spans(BtCoverage *coverage, const BtScanFill *fill, int subpixels)
{
    if (fill->row < 0 || fill->row >= coverage->height * subpixels)
        return;
    guint8 *row = bt_coverage_row(coverage, fill->row / subpixels);
    int weight = 256 / (subpixels * subpixels);
    for (guint i = 0; i < fill->spans->len; i++) {
        BtPixelSpan span = g_array_index(fill->spans, BtPixelSpan, i);
        int from = MAX(span.from, 0), to = MIN(span.to, coverage->width * subpixels);
        for (int x = from / subpixels; x * subpixels < to; x++) {
            int covered = MIN(to, (x + 1) * subpixels) - MAX(from, x * subpixels);
            row[x] = (guint8)MIN(row[x] + covered * weight, 255);
        }
    }
}

static int by_value(gconstpointer a, gconstpointer b)
{
    return ((const BtPixelRun *)a)->value - ((const BtPixelRun *)b)->value;
}

GArray *bt_coverage_runs(const BtCoverage *coverage)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(BtPixelRun));
    for (int y = 0; y < coverage->height; y++) {
        const guint8 *row = bt_coverage_row(coverage, y);
        for (int from = 0, to = 0; from < coverage->width; from = to) {
            while (to < coverage->width && row[to] == row[from])
                to++;
            if (row[from] > 0)
                g_array_append_vals(runs, &(BtPixelRun){row[from], y, {from, to}}, 1);
        }
    }
    g_array_sort(runs, by_value);
    return runs;
}

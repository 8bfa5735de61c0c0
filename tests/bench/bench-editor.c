/* What editing large models costs in the real window. */
#include "clock.h"
#include "models.h"
#include "window-harness.h"

static void measure_panning(int n_curves)
{
    g_autoptr(BtDocument) document = bt_bench_curves(n_curves, 4);
    BtMainWindow *window = bt_bench_window_open(document, NULL);
    BtBenchCost cost = bt_bench_navigate(window, BT_PANE_CANVAS, bt_vec2(3, 2), 9);
    g_print("%d curves, panning: %.1f ms, %.0f MB\n", n_curves, cost.event + cost.frame, bt_peak_megabytes());
}

int main(void)
{
    return !bt_bench_apart(measure_panning, 10000);
}

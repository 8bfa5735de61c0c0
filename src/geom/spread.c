#include "geom/spread.h"

/* Appends the breaks that cut spans `first` to `end` − 1 into `n` parts of equal need, but not the last. */
static void spread_run(GArray *spread, const GArray *breaks, const double *needs, int first, int end, int n)
{
    double total = 0, passed = 0;
    for (int k = first; k < end; k++)
        total += needs[k];
    g_array_append_vals(spread, bt_break(breaks, first), 1);
    for (int i = 1, k = first; i < n; i++) {
        double wanted = total * i / n;
        while (k + 1 < end && passed + needs[k] < wanted)
            passed += needs[k++];
        BtInterval span = {bt_break(breaks, k)->at, bt_break(breaks, k + 1)->at};
        bt_breaks_add(spread, bt_interval_at(span, (wanted - passed) / needs[k]), 1);
    }
}

GArray *bt_breaks_spread(const GArray *fences, const GArray *breaks, const double *needs, int n_spans,
                         int fewest)
{
    int n_runs = (int)fences->len - 1, given = 0;
    g_autofree int *starts = g_new0(int, n_runs + 1);
    g_autofree double *run_needs = g_new0(double, n_runs);
    for (int run = 0, k = 0; run < n_runs; run++) {
        for (; bt_break(breaks, k)->at < bt_break(fences, run + 1)->at; k++)
            run_needs[run] += needs[k];
        starts[run + 1] = k;
    }
    double total = 0, extra = 0, passed = 0;
    for (int run = 0; run < n_runs; run++)
        total += run_needs[run];
    /* Each run gets one span, and the rest go to those that need more than that. */
    for (int run = 0; run < n_runs; run++)
        extra += fmax(run_needs[run] * n_spans / total - 1, 1e-9);

    GArray *spread = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (int run = 0; run < n_runs; run++) {
        passed += fmax(run_needs[run] * n_spans / total - 1, 1e-9);
        int n = n_spans > 0 ? run + 1 + (int)round(passed / extra * (n_spans - n_runs)) - given
                            : MAX((int)ceil(run_needs[run]), n_runs == 1 ? fewest : 1);
        spread_run(spread, breaks, needs, starts[run], starts[run + 1], n);
        given += n;
    }
    bt_breaks_add(spread, 1, 1);
    return spread;
}

GArray *bt_breaks_spread_evenly(const GArray *fences, int n_spans)
{
    g_autofree double *needs = g_new0(double, fences->len);
    for (guint k = 0; k + 1 < fences->len; k++)
        needs[k] = bt_break(fences, k + 1)->at - bt_break(fences, k)->at;
    return bt_breaks_spread(fences, fences, needs, n_spans, 1);
}

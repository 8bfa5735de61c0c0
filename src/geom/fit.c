/* Choosing the knots of a fit. The error on a span grows as its width to the power degree + 1, so one trial
 * tells how many spans each stretch needs. */
#include "geom/error.h"
#include "geom/number.h"
#include "geom/spread.h"
#include "geom/trial.h"

#include <glib/gi18n-lib.h>

#define SPREADS 8
#define MOST_HALVINGS 40
/* Up to this many spans, it is worth trying to do with one fewer. */
#define FEW_SPANS 40

typedef struct {
    const BtPath *path;
    BtFitGoal goal;
    GArray *samples;
    GArray *fences; /* BtBreak: the ends and corners, which never move. A run lies between two. */
} Search;

static void search_clear(Search *search)
{
    g_clear_pointer(&search->samples, g_array_unref);
    g_clear_pointer(&search->fences, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static int count_spans(const BtTrial *trial)
{
    return (int)trial->breaks->len - 1;
}

static int count_points(const Search *search, int n_spans)
{
    int degree = search->goal.degree, n_corners = (int)search->fences->len - 2;
    return n_spans - 1 + n_corners * (degree - 1) +
           (search->goal.periodic ? bt_break(search->fences, 0)->times : degree + 1);
}

static int fewest_spans(const Search *search)
{
    int n_runs = (int)search->fences->len - 1;
    return MAX(n_runs, search->goal.periodic ? 4 - count_points(search, 1) : 1);
}

static GArray *find_fences(const GArray *samples, int degree, bool with_corners)
{
    GArray *fences = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    bt_breaks_add(fences, 0, with_corners && g_array_index(samples, BtPathSample, 0).corner ? degree : 1);
    for (guint i = 1; with_corners && i + 1 < samples->len; i++) {
        const BtPathSample *sample = &g_array_index(samples, BtPathSample, i);
        if (sample->corner && sample->at > bt_break(fences, fences->len - 1)->at + 1e-12 &&
            sample->at < 1 - 1e-12)
            bt_breaks_add(fences, sample->at, degree);
    }
    bt_breaks_add(fences, 1, 1);
    return fences;
}

static GArray *spread_by_error(const Search *search, const BtTrial *trial, double aim, int n_spans)
{
    g_autofree double *needs = g_new0(double, trial->breaks->len);
    for (int k = 0; k < count_spans(trial); k++)
        needs[k] = bt_span_need(trial->errors[k], aim, search->goal.degree);
    return bt_breaks_spread(search->fences, trial->breaks, needs, n_spans, fewest_spans(search));
}

static void retry(Search *search, BtTrial *trial, GArray *breaks)
{
    bt_trial_clear(trial);
    *trial = bt_trial_run(search->path, &search->samples, search->goal, breaks);
}

static void keep(BtTrial *best, const BtTrial *trial)
{
    bt_trial_clear(best);
    *best = (BtTrial){bt_curve_ref(trial->curve), g_array_ref(trial->breaks),
                      g_memdup2(trial->errors, trial->breaks->len * sizeof(double)), trial->error};
}

/* Takes over `breaks`, and moves them about until the error is below `enough`. */
static BtTrial level(Search *search, GArray *breaks, double enough)
{
    g_auto(BtTrial) trial = {0};
    BtTrial best = {0};
    retry(search, &trial, breaks);
    keep(&best, &trial);
    for (int round = 1; round < SPREADS && best.error > enough; round++) {
        retry(search, &trial, spread_by_error(search, &trial, trial.error, count_spans(&trial)));
        if (trial.error < best.error)
            keep(&best, &trial);
    }
    return best;
}

static GArray *halve_failures(const BtTrial *trial, double tolerance)
{
    GArray *halved = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (int k = 0; k < count_spans(trial); k++) {
        BtInterval span = {bt_break(trial->breaks, k)->at, bt_break(trial->breaks, k + 1)->at};
        g_array_append_vals(halved, bt_break(trial->breaks, k), 1);
        if (trial->errors[k] > tolerance && bt_interval_width(span) > 1e-11)
            bt_breaks_add(halved, bt_interval_at(span, 0.5), 1);
    }
    bt_breaks_add(halved, 1, 1);
    return halved;
}

static void economise(Search *search, BtTrial *best)
{
    double tolerance = search->goal.tolerance;
    for (int tries = 0; tries < 8; tries++) {
        int n_spans = count_spans(best);
        if (n_spans > FEW_SPANS || n_spans <= fewest_spans(search))
            return;
        n_spans -= 1 + n_spans / 16;
        g_auto(BtTrial) fewer = level(
            search, spread_by_error(search, best, tolerance, MAX(n_spans, fewest_spans(search))), tolerance);
        if (fewer.error > tolerance)
            return;
        keep(best, &fewer);
    }
}

/* Its curve is NULL if the tolerance is out of reach. */
static BtTrial meet_tolerance(Search *search)
{
    double tolerance = search->goal.tolerance;
    g_auto(BtTrial) trial = {0};
    BtTrial best = {0};
    GArray *breaks = bt_breaks_spread_evenly(search->fences, fewest_spans(search));
    for (int round = 0; round < SPREADS + MOST_HALVINGS; round++) {
        int n_spans = (int)breaks->len - 1;
        if (count_points(search, n_spans) > BT_MAX_FIT_POINTS ||
            (best.curve && (round >= SPREADS || n_spans >= count_spans(&best))))
            break;
        retry(search, &trial, breaks);
        if (trial.error <= tolerance)
            keep(&best, &trial);
        breaks = round + 1 < SPREADS ? spread_by_error(search, &trial, 0.6 * tolerance, 0)
                                     : halve_failures(&trial, tolerance);
    }
    g_array_unref(breaks);
    if (best.curve)
        economise(search, &best);
    return best;
}

static BtTrial meet_count(Search *search)
{
    int count = search->goal.count;
    if (count_points(search, (int)search->fences->len - 1) > count) {
        g_array_unref(search->fences);
        search->fences = find_fences(search->samples, search->goal.degree, false);
    }
    return level(search, bt_breaks_spread_evenly(search->fences, count - count_points(search, 1) + 1), 0);
}

void bt_fit_fail(double tolerance, GError **error)
{
    g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                _("a tolerance of %s cannot be met with up to %d points; allow more deviation"),
                bt_number_rounded(tolerance, 6).text, BT_MAX_FIT_POINTS);
}

BtCurve *bt_curve_fit_path(const BtPath *path, BtFitGoal goal, double *deviation, GError **error)
{
    g_auto(Search) search = {path, goal, bt_path_sample(path)};
    if (!search.samples) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("the curve has no length"));
        return NULL;
    }
    search.fences = find_fences(search.samples, goal.degree, true);
    g_auto(BtTrial) best = goal.count > 0 ? meet_count(&search) : meet_tolerance(&search);
    if (!best.curve)
        bt_fit_fail(goal.tolerance, error);
    if (deviation)
        *deviation = best.error;
    return g_steal_pointer(&best.curve);
}

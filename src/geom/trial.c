#include "geom/trial.h"

#include "geom/band.h"
#include "geom/net.h"

#define MOST_HALVINGS 24

typedef struct {
    const BtPathSample *samples;
    int n_samples;
    double *feet; /* by sample: the parameter of the curve's nearest point, as far as it is known */
    BtBasis basis;
    BtVec3 *points;
    bool *loose;
} Fit;

GArray *bt_path_sample(const BtPath *path)
{
    g_autoptr(GArray) samples = g_array_sized_new(FALSE, FALSE, sizeof(BtPathSample), path->n_samples);
    BtPathSample last = {.point = path->point(path, path->samples[0])};
    double length = 0;
    for (int i = 0; i < path->n_samples; i++) {
        BtVec3 point = path->point(path, path->samples[i]);
        length += bt_vec3_distance(last.point, point);
        last =
            (BtPathSample){path->samples[i], path->keeps_pace ? path->samples[i] - path->samples[0] : length,
                           point, path->corners && path->corners[i]};
        g_array_append_val(samples, last);
    }
    for (guint i = 0; i < samples->len; i++)
        g_array_index(samples, BtPathSample, i).at /= last.at;
    return length > 0 ? g_steal_pointer(&samples) : NULL;
}

/* Appends samples strictly between two, until none is more than `step` from the next. */
static void fill_between(const BtPath *path, BtPathSample a, BtPathSample b, double step, int halvings,
                         GArray *samples)
{
    if (b.at - a.at <= step || halvings == MOST_HALVINGS)
        return;
    BtPathSample middle = {.source = (a.source + b.source) / 2};
    middle.point = path->point(path, middle.source);
    double before = bt_vec3_distance(a.point, middle.point), after = bt_vec3_distance(middle.point, b.point);
    double share = path->keeps_pace || before + after == 0 ? 0.5 : before / (before + after);
    middle.at = a.at + (b.at - a.at) * share;
    fill_between(path, a, middle, step, halvings + 1, samples);
    g_array_append_val(samples, middle);
    fill_between(path, middle, b, step, halvings + 1, samples);
}

static GArray *sample_for(const BtPath *path, const GArray *samples, const GArray *breaks, int degree)
{
    GArray *dense = g_array_sized_new(FALSE, FALSE, sizeof(BtPathSample), samples->len);
    const BtPathSample *old = &g_array_index(samples, BtPathSample, 0);
    g_array_append_val(dense, old[0]);
    int span = 0, last = (int)breaks->len - 2;
    for (guint i = 1; i < samples->len; i++) {
        while (span < last && bt_break(breaks, span + 1)->at <= old[i - 1].at)
            span++;
        double narrowest = 1;
        for (int k = span; k <= last && bt_break(breaks, k)->at < old[i].at; k++)
            narrowest = fmin(narrowest, bt_break(breaks, k + 1)->at - bt_break(breaks, k)->at);
        /* A sliver beside a wide gap would otherwise fill all of the gap. */
        double step = fmax(narrowest / (degree + 4), (old[i].at - old[i - 1].at) / 256);
        fill_between(path, old[i - 1], old[i], step, 0, dense);
        g_array_append_val(dense, old[i]);
    }
    return dense;
}

/* Starts each point at the sample nearest to its own parameter, which for an end or corner is the very one.
 */
static void guess(Fit *fit)
{
    for (int i = 0; i < fit->basis.count; i++) {
        double at = bt_basis_confine(&fit->basis, bt_basis_point_parameter(&fit->basis, i));
        int low = 0, high = fit->n_samples - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (fit->samples[middle].at < at)
                low = middle + 1;
            else
                high = middle;
        }
        fit->points[i] = fit->samples[low].point;
        fit->loose[i] = !bt_basis_pins_point(&fit->basis, i);
    }
}

/* From the curve at `at` to `point`. `shares` gets the functions' values, and with `slope` their derivatives.
 */
static BtVec3 miss(const Fit *fit, int span, double at, BtVec3 point, double *shares, BtVec3 *slope)
{
    int degree = fit->basis.degree;
    bt_basis_evaluate(&fit->basis, span, at, slope != NULL, shares);
    BtVec3 gap = {0};
    for (int i = 0; i <= degree; i++) {
        BtVec3 away = bt_vec3_sub(point, fit->points[bt_basis_point_of(&fit->basis, span - degree + i)]);
        gap = bt_vec3_add_scaled(gap, away, shares[i]);
        if (slope)
            *slope = bt_vec3_add_scaled(*slope, away, -shares[degree + 1 + i]);
    }
    return gap;
}

static void solve(Fit *fit)
{
    const BtBasis *basis = &fit->basis;
    g_autoptr(BtBand) band = bt_band_new(basis);
    for (int k = 0; k < fit->n_samples; k++) {
        double shares[BT_MAX_DEGREE + 1];
        int span = bt_basis_find_span(basis, fit->feet[k]);
        BtVec3 gap = miss(fit, span, fit->feet[k], fit->samples[k].point, shares, NULL);
        for (int i = 0; i <= basis->degree; i++)
            shares[i] *= fit->loose[bt_basis_point_of(basis, span - basis->degree + i)];
        /* Every span has the same say, however narrow. */
        double reach = fit->samples[MIN(k + 1, fit->n_samples - 1)].at - fit->samples[MAX(k - 1, 0)].at;
        double share = reach / bt_interval_width(bt_basis_span_interval(basis, span));
        bt_band_add(band, span, shares, gap, sqrt(fmin(share, 1)));
    }
    g_autofree BtVec3 *changes = bt_band_solve(band);
    for (int i = 0; i < basis->count; i++)
        fit->points[i] = bt_vec3_add(fit->points[i], changes[i]);
}

/* Swings the points beside the ends onto the path's tangents, and fits the rest again. */
static void keep_tangents(Fit *fit, const BtVec3 tangents[2])
{
    if (fit->basis.periodic || fit->basis.degree < 3 ||
        bt_vec3_length(tangents[0]) + bt_vec3_length(tangents[1]) == 0)
        return;
    const int ends[2] = {0, fit->basis.count - 1}, handles[2] = {1, fit->basis.count - 2};
    for (int k = 0; k < 2; k++) {
        BtVec3 inward = bt_vec3_scale(tangents[k], k ? -1 : 1), end = fit->points[ends[k]];
        double reach = bt_vec3_dot(bt_vec3_sub(fit->points[handles[k]], end), inward);
        fit->loose[handles[k]] = reach <= 0;
        if (reach > 0)
            fit->points[handles[k]] = bt_vec3_add_scaled(end, inward, reach);
    }
    solve(fit);
    fit->loose[handles[0]] = fit->loose[handles[1]] = true;
}

/* Slides each foot toward its sample's nearest point, and notes by span how far the samples remain. */
static void correct(Fit *fit, BtTrial *trial)
{
    const BtBasis *basis = &fit->basis;
    int owner = 0, last = (int)trial->breaks->len - 2;
    memset(trial->errors, 0, (last + 1) * sizeof *trial->errors);
    trial->error = 0;
    for (int k = 0; k < fit->n_samples; k++) {
        const BtPathSample *sample = &fit->samples[k];
        while (owner < last && bt_break(trial->breaks, owner + 1)->at <= sample->at)
            owner++;
        double shares[2 * (BT_MAX_DEGREE + 1)], *foot = &fit->feet[k];
        BtVec3 slope = {0},
               gap = miss(fit, bt_basis_find_span(basis, *foot), *foot, sample->point, shares, &slope);
        double error = bt_vec3_length(gap),
               next = *foot + bt_vec3_dot(gap, slope) / bt_vec3_dot(slope, slope);
        double leash = (bt_break(trial->breaks, owner + 1)->at - bt_break(trial->breaks, owner)->at) / 3;
        next = fmin(fmax(next, fmax(sample->at - leash, 0)), fmin(sample->at + leash, 1));
        double nearer =
            bt_vec3_length(miss(fit, bt_basis_find_span(basis, next), next, sample->point, shares, NULL));
        if (nearer < error && !sample->corner) {
            error = nearer;
            *foot = next;
        }
        trial->errors[owner] = fmax(trial->errors[owner], error);
        trial->error = fmax(trial->error, error);
    }
}

BtTrial bt_trial_run(const BtPath *path, GArray **samples, BtFitGoal goal, GArray *breaks)
{
    g_autoptr(GArray) sparse = *samples;
    *samples = sample_for(path, sparse, breaks, goal.degree);
    int n_samples = (int)(*samples)->len;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(goal.degree, goal.periodic, breaks);
    g_autofree double *feet = g_new0(double, n_samples);
    g_autofree BtVec3 *points = g_new0(BtVec3, basis.count);
    g_autofree bool *loose = g_new0(bool, basis.count);
    Fit fit = {&g_array_index(*samples, BtPathSample, 0), n_samples, feet, basis, points, loose};
    for (int k = 0; k < n_samples; k++)
        feet[k] = fit.samples[k].at;

    BtTrial trial = {.breaks = breaks, .errors = g_new(double, breaks->len)};
    guess(&fit);
    /* Each pass gains less than the one before, so large fits make do with one. */
    for (int pass = 0; pass < CLAMP(4000 / n_samples, 1, 8); pass++) {
        solve(&fit);
        keep_tangents(&fit, path->tangents);
        correct(&fit, &trial);
    }
    trial.curve = bt_curve_new(&basis, points, NULL);
    return trial;
}

void bt_trial_clear(BtTrial *trial)
{
    g_clear_pointer(&trial->curve, bt_curve_unref);
    g_clear_pointer(&trial->breaks, g_array_unref);
    g_clear_pointer(&trial->errors, g_free);
}

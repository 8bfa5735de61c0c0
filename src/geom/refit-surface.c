/* All rows are fitted in one basis at one pace, so that they still make a surface together. The fit runs over
 * [0, 1], which stands for the surface's own parameter or for its length. */
#include "geom/refit-surface.h"

#include "geom/coarsen.h"
#include "geom/distance.h"
#include "geom/error.h"
#include "geom/net.h"
#include "geom/pace.h"
#include "geom/spread.h"
#include "geom/tidy.h"

#include <glib/gi18n-lib.h>

#define MOST_ROUNDS 16
#define TIGHTENINGS 4

typedef struct {
    const BtSurface *surface;
    BtDirection direction;
    BtFitGoal goal;
    const BtPace *pace;
    bool by_length;
    int n_rows, most_points; /* in a row */
} Job;

typedef struct {
    BtSurface *net;
    GArray *breaks;
    double *errors; /* by span: how far a row strays at equal parameters */
    double error;
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    g_clear_pointer(&attempt->net, bt_surface_unref);
    g_clear_pointer(&attempt->breaks, g_array_unref);
    g_clear_pointer(&attempt->errors, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static const BtBasis *old_basis(const Job *job)
{
    return &job->surface->basis[job->direction];
}

static double old_parameter(const Job *job, double at)
{
    return job->by_length ? bt_pace_parameter(job->pace, at)
                          : bt_interval_at(bt_basis_domain(old_basis(job)), at);
}

static double new_parameter(const Job *job, double at)
{
    BtInterval domain = bt_basis_domain(old_basis(job));
    return job->by_length ? bt_pace_share(job->pace, at) : (at - domain.min) / bt_interval_width(domain);
}

static bool is_crease(const Job *job, const GArray *breaks, int index)
{
    const GPtrArray *curves = bt_pace_curves(job->pace);
    double tolerance = job->goal.count > 0 ? bt_box_size(job->surface->hull) / 200 : job->goal.tolerance;
    for (guint i = 0; i < curves->len; i++)
        if (bt_fit_keeps_corner(curves->pdata[i], breaks, index, tolerance))
            return true;
    return false;
}

static GArray *find_fences(const Job *job, bool with_creases)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(old_basis(job));
    GArray *fences = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    int degree = job->goal.degree;
    bt_breaks_add(fences, 0, with_creases && job->goal.periodic && is_crease(job, breaks, 0) ? degree : 1);
    for (int k = 1; with_creases && k + 1 < (int)breaks->len; k++) {
        double at = is_crease(job, breaks, k) ? new_parameter(job, bt_break(breaks, k)->at) : 0;
        if (at > bt_break(fences, fences->len - 1)->at + 1e-9 && at < 1 - 1e-9)
            bt_breaks_add(fences, at, degree);
    }
    bt_breaks_add(fences, 1, 1);
    return fences;
}

static int count_points(const Job *job, const GArray *breaks)
{
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(job->goal.degree, job->goal.periodic, breaks);
    return basis.count;
}

/* The weights of a section count relative to its first, which changes nothing of the shape. */
static void add_section(const Job *job, BtFollowed place, GArray **rows)
{
    g_autofree BtVec3 *points = g_new0(BtVec3, job->n_rows);
    g_autofree double *weights = g_new0(double, job->n_rows);
    bt_net_section(job->surface, job->direction, old_parameter(job, place.at), 0, job->n_rows, points,
                   weights);
    for (int row = 0; row < job->n_rows; row++) {
        place.point = points[row];
        place.weight = job->surface->weights ? weights[row] / weights[0] : 1;
        g_array_append_val(rows[row], place);
    }
}

/* Every span gets the same nodes, which keeps a round shape round, unless it covers many old ones. */
static void sample_span(const Job *job, const BtBasis *basis, int span, GArray **rows)
{
    const BtBasis *old = old_basis(job);
    BtInterval part = bt_basis_span_interval(basis, span);
    int n_old = bt_basis_find_span(old, old_parameter(job, part.max)) -
                bt_basis_find_span(old, old_parameter(job, part.min));
    int n = MAX(basis->degree, old->degree) + 4 + (n_old > 2 * old->degree ? 3 * n_old : 0);
    for (int i = 0; i < n; i++) {
        double angle = G_PI * (i + 0.5) / n;
        add_section(job,
                    (BtFollowed){span, bt_interval_at(part, (1 - cos(angle)) / 2),
                                 sqrt(sin(angle) * bt_interval_width(part) * basis->count / n)},
                    rows);
    }
}

/* The samples start with one for each control point, as its first guess. */
static BtCurve *fit_row(const BtBasis *basis, GArray *samples)
{
    g_autofree BtVec3 *points = g_new0(BtVec3, basis->count);
    g_autofree double *weights = g_new0(double, basis->count);
    g_autofree bool *loose = g_new0(bool, basis->count);
    const BtFollowed *all = &g_array_index(samples, BtFollowed, 0);
    bool rational = false;
    for (guint k = 0; k < samples->len; k++)
        rational |= fabs(all[k].weight / all[0].weight - 1) > 1e-12;
    for (int i = 0; i < basis->count; i++) {
        points[i] = all[i].point;
        weights[i] = bt_number_tidy(all[rational ? i : 0].weight, all[0].weight);
        loose[i] = !bt_basis_pins_point(basis, i);
    }
    g_array_remove_range(samples, 0, basis->count);
    g_autoptr(BtCurve) guess = bt_curve_new(basis, points, weights);
    return bt_curve_follow_samples(guess, loose, samples, rational, bt_box_size(guess->hull));
}

static void measure_row(const BtCurve *row, const GArray *samples, double size, Attempt *attempt)
{
    BtSurface strip = bt_curve_as_strip(row);
    for (guint k = 0, span = 0; k < samples->len; k++) {
        const BtFollowed *sample = &g_array_index(samples, BtFollowed, k);
        span += k > 0 && sample->span != sample[-1].span;
        BtVec3 point;
        double weight;
        bt_net_section(&strip, BT_U, sample->at, 0, 1, &point, &weight);
        double error = bt_vec3_distance(point, sample->point) + size / 4 * fabs(weight / sample->weight - 1);
        attempt->errors[span] = fmax(attempt->errors[span], error);
        attempt->error = fmax(attempt->error, error);
    }
}

/* Knots that are evenly spaced but for rounding become so exactly, and the file can leave them out. */
static void tidy_knots(GArray *breaks)
{
    for (guint k = 0; k < breaks->len; k++) {
        double even = (double)k / (breaks->len - 1);
        if (fabs(bt_break(breaks, k)->at - even) < 1e-7 / breaks->len)
            bt_break(breaks, k)->at = even;
    }
}

/* Takes over `breaks`. */
static Attempt attempt_with(const Job *job, const GArray *fences, GArray *breaks)
{
    if (fences->len == 2)
        tidy_knots(breaks);
    Attempt attempt = {.breaks = breaks, .errors = g_new0(double, breaks->len)};
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(job->goal.degree, job->goal.periodic, breaks);
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int row = 0; row < job->n_rows; row++)
        g_ptr_array_add(samples, g_array_new(FALSE, FALSE, sizeof(BtFollowed)));
    for (int i = 0; i < basis.count; i++)
        add_section(job, (BtFollowed){.at = bt_basis_confine(&basis, bt_basis_point_parameter(&basis, i))},
                    (GArray **)samples->pdata);
    for (int span = basis.degree; span < bt_basis_n_functions(&basis); span++)
        if (basis.knots[span] < basis.knots[span + 1])
            sample_span(job, &basis, span, (GArray **)samples->pdata);

    g_auto(BtNewBasis) final = bt_basis_over(&basis, bt_basis_domain(old_basis(job)));
    bool has_unit_domain = bt_basis_domain(&final).min == 0 && bt_basis_domain(&final).max == 1;
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int row = 0; row < job->n_rows; row++) {
        g_autoptr(BtCurve) fitted = fit_row(&basis, samples->pdata[row]);
        measure_row(fitted, samples->pdata[row], bt_box_size(job->surface->hull), &attempt);
        g_ptr_array_add(rows,
                        bt_curve_new(has_unit_domain ? &basis : &final, fitted->points, fitted->weights));
    }
    attempt.net = bt_net_with_rows(job->surface, job->direction, rows);
    return attempt;
}

static Attempt meet_count(const Job *job)
{
    g_autoptr(GArray) creases = find_fences(job, true);
    g_autoptr(GArray) fences =
        count_points(job, creases) <= job->goal.count ? g_array_ref(creases) : find_fences(job, false);
    int n_spans = (int)fences->len - 1 + job->goal.count - count_points(job, fences);
    return attempt_with(job, fences, bt_breaks_spread_evenly(fences, n_spans));
}

/* NULL if the tolerance takes too many points. */
static BtSurface *meet_tolerance(const Job *job)
{
    g_autoptr(GArray) fences = find_fences(job, true);
    int fewest = MAX((int)fences->len - 1, job->goal.periodic ? 4 - bt_break(fences, 0)->times : 1);
    int most_points = job->most_points;
    g_autoptr(GArray) breaks = bt_breaks_spread_evenly(fences, fewest);
    BtSurface *best = NULL;
    double aim = 0.8 * job->goal.tolerance;
    for (int round = 0; round < MOST_ROUNDS && count_points(job, breaks) <= most_points; round++) {
        g_auto(Attempt) attempt = attempt_with(job, fences, g_steal_pointer(&breaks));
        if (attempt.error <= job->goal.tolerance) {
            g_clear_pointer(&best, bt_surface_unref);
            best = bt_surface_ref(attempt.net);
            most_points = best->basis[job->direction].count - 1;
        } else if (round >= 4) {
            aim *= 0.8;
        }
        for (guint k = 0; k + 1 < attempt.breaks->len; k++)
            attempt.errors[k] = bt_span_need(attempt.errors[k], aim, job->goal.degree);
        breaks = bt_breaks_spread(fences, attempt.breaks, attempt.errors, 0, fewest);
    }
    return best;
}

static BtSurface *fit_count(Job job, bool keeps_pace)
{
    g_auto(Attempt) paced = meet_count(&job);
    if (keeps_pace || paced.error <= 10 * bt_net_noise(job.surface))
        return g_steal_pointer(&paced.net);
    job.by_length = true;
    g_auto(Attempt) even = meet_count(&job);
    return g_steal_pointer(&even.net);
}

static bool has_steady_weights(const BtSurface *surface, BtDirection direction)
{
    int columns = surface->basis[BT_V].count;
    for (int i = 0; surface->weights && i < bt_surface_n_points(surface); i++)
        if (surface->weights[i] != surface->weights[direction == BT_U ? i % columns : i - i % columns])
            return false;
    return true;
}

/* The fewest points win: those that it has already, or a fit at either pace. */
static BtSurface *fit_tolerance(Job job, bool keeps_pace)
{
    const BtBasis *old = old_basis(&job);
    bool suits = old->degree == job.goal.degree && old->periodic == job.goal.periodic &&
                 has_steady_weights(job.surface, job.direction);
    BtSurface *best = suits ? bt_surface_ref(job.surface) : NULL;
    for (int by_length = !keeps_pace; by_length >= 0; by_length--) {
        job.by_length = by_length;
        job.most_points = best ? best->basis[job.direction].count - 1 : job.most_points;
        BtSurface *fewer = meet_tolerance(&job);
        if (fewer) {
            g_clear_pointer(&best, bt_surface_unref);
            best = fewer;
        }
    }
    return best;
}

/* `share` is the part of the tolerance that each direction may use. */
static BtSurface *fit_directions(const BtSurface *surface, const BtSurfaceGoal *goal, double share)
{
    BtSurface *net = bt_surface_ref(surface);
    /* The direction that loses more goes first, so that the net in between is never the largest. */
    BtDirection first = (gint64)goal->along[BT_U].count * surface->basis[BT_V].count >
                        (gint64)goal->along[BT_V].count * surface->basis[BT_U].count;
    for (int step = 0; net && step < 2; step++) {
        BtDirection direction = step ? bt_direction_other(first) : first;
        if (goal->along[direction].degree == 0)
            continue;
        g_autoptr(BtSurface) before = net;
        g_autoptr(BtPace) pace = bt_pace_new(before, direction);
        Job job = {before, direction, goal->along[direction], pace,
                   .n_rows = before->basis[bt_direction_other(direction)].count};
        job.goal.tolerance *= share;
        job.most_points = BT_MAX_FIT_POINTS / job.n_rows;
        net = (job.goal.count > 0 ? fit_count : fit_tolerance)(job, goal->keeps_pace);
    }
    return net;
}

static bool check_size(const BtSurface *surface, const BtSurfaceGoal *goal, GError **error)
{
    int counts[2];
    for (BtDirection d = BT_U; d <= BT_V; d++)
        counts[d] = goal->along[d].degree > 0 ? goal->along[d].count : surface->basis[d].count;
    return (gint64)counts[BT_U] * counts[BT_V] <= BT_MAX_FIT_POINTS ||
           bt_fail(error, _("a rebuilt net may have up to %d points, not %d × %d"), BT_MAX_FIT_POINTS,
                   counts[BT_U], counts[BT_V]);
}

BtSurface *bt_surface_refit(const BtSurface *surface, const BtSurfaceGoal *goal, double *deviation,
                            GError **error)
{
    if (!check_size(surface, goal, error))
        return NULL;
    double tolerance = fmax(goal->along[BT_U].tolerance, goal->along[BT_V].tolerance);
    double share = goal->along[BT_U].tolerance > 0 && goal->along[BT_V].tolerance > 0 ? 0.5 : 0.95;
    for (int round = 0; round < TIGHTENINGS && (tolerance == 0 || tolerance > 10 * bt_net_noise(surface));
         round++) {
        g_autoptr(BtSurface) net = fit_directions(surface, goal, ldexp(share, -round));
        if (!net)
            break;
        *deviation = (goal->keeps_pace ? bt_surface_drift : bt_surface_distance)(surface, net);
        if (tolerance == 0 || *deviation <= tolerance)
            return g_steal_pointer(&net);
    }
    bt_fit_fail(tolerance, error);
    return NULL;
}

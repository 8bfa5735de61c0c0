#include "geom/coarsen.h"

#include "geom/band.h"
#include "geom/distance.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/tidy.h"

#include <float.h>
#include <glib/gi18n-lib.h>

/* A fitted weight below this part of its first guess is on its way to zero, and is not trusted. */
#define LIGHTEST 0.01

static BtVec3 weighted_point(const BtCurve *curve, double at, double *weight)
{
    BtSurface strip = bt_curve_as_strip(curve);
    BtVec3 point;
    bt_net_section(&strip, BT_U, at, 0, 1, &point, weight);
    return point;
}

/* Chebyshev's nodes, on each stretch of the span that no knot of the target divides. */
static void sample_span(GArray *samples, const BtBasis *basis, int span, const BtCurve *target)
{
    BtInterval whole = bt_basis_span_interval(basis, span);
    double width = bt_interval_width(bt_basis_domain(basis));
    double nudge = 1e-13 * width + 8 * DBL_EPSILON * fmax(fabs(whole.min), fabs(whole.max));
    int n = MAX(basis->degree, target->basis.degree) + 3;
    for (double start = whole.min; start < whole.max;) {
        double inside = bt_basis_confine(&target->basis, start + nudge);
        double rest = target->basis.knots[bt_basis_find_span(&target->basis, inside) + 1] - inside;
        double end = start + 2 * nudge + rest < whole.max ? start + nudge + rest : whole.max;
        for (int i = 0; i < n; i++) {
            double angle = G_PI * (i + 0.5) / n;
            BtFollowed sample = {span, start + (end - start) * (1 - cos(angle)) / 2,
                                 sqrt(sin(angle) * (end - start) * basis->count / width)};
            sample.point = weighted_point(target, sample.at, &sample.weight);
            g_array_append_val(samples, sample);
        }
        start = end;
    }
}

static GArray *sample_loose_spans(const BtBasis *basis, const bool *loose, const BtCurve *target)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(BtFollowed));
    for (int span = basis->degree; span < bt_basis_n_functions(basis); span++) {
        bool moves = false;
        for (int i = span - basis->degree; i <= span; i++)
            moves |= loose[bt_basis_point_of(basis, i)];
        if (moves)
            sample_span(samples, basis, span, target);
    }
    return samples;
}

static void fit_weights(const BtBasis *basis, const bool *loose, const GArray *samples, double *weights)
{
    g_autoptr(BtBand) band = bt_band_new(basis);
    for (guint k = 0; k < samples->len; k++) {
        const BtFollowed *sample = &g_array_index(samples, BtFollowed, k);
        double shares[BT_MAX_DEGREE + 1], missing = 0;
        bt_basis_evaluate(basis, sample->span, sample->at, 0, shares);
        for (int i = 0; i <= basis->degree; i++) {
            int point = bt_basis_point_of(basis, sample->span - basis->degree + i);
            missing += shares[i] * (sample->weight - weights[point]);
            shares[i] *= loose[point];
        }
        bt_band_add(band, sample->span, shares, bt_vec3(missing, 0, 0), sample->importance);
    }
    g_autofree BtVec3 *changes = bt_band_solve(band);
    for (int i = 0; i < basis->count; i++)
        if (!(weights[i] + changes[i].x > LIGHTEST * weights[i]))
            return;
    for (int i = 0; i < basis->count; i++)
        weights[i] += changes[i].x;
}

static void fit_points(const BtBasis *basis, const bool *loose, const GArray *samples, const double *weights,
                       BtVec3 *points)
{
    g_autoptr(BtBand) band = bt_band_new(basis);
    for (guint k = 0; k < samples->len; k++) {
        const BtFollowed *sample = &g_array_index(samples, BtFollowed, k);
        double shares[BT_MAX_DEGREE + 1], total = 0;
        BtVec3 missing = {0};
        bt_basis_evaluate(basis, sample->span, sample->at, 0, shares);
        for (int i = 0; i <= basis->degree; i++) {
            int point = bt_basis_point_of(basis, sample->span - basis->degree + i);
            shares[i] *= weights[point];
            total += shares[i];
            missing = bt_vec3_add_scaled(missing, bt_vec3_sub(sample->point, points[point]), shares[i]);
            shares[i] *= loose[point];
        }
        bt_band_add(band, sample->span, shares, missing, sample->importance / total);
    }
    g_autofree BtVec3 *changes = bt_band_solve(band);
    for (int i = 0; i < basis->count; i++)
        points[i] = bt_vec3_add(points[i], changes[i]);
}

BtCurve *bt_curve_follow_samples(const BtCurve *guess, const bool *loose, const GArray *samples,
                                 bool rational, double size)
{
    const BtBasis *basis = &guess->basis;
    g_autofree BtVec3 *points = g_memdup2(guess->points, basis->count * sizeof *points);
    g_autofree double *weights = g_new0(double, basis->count);
    for (int i = 0; i < basis->count; i++)
        weights[i] = bt_curve_weight(guess, i);
    if (rational)
        fit_weights(basis, loose, samples, weights);
    fit_points(basis, loose, samples, weights, points);

    for (int i = 0; i < basis->count; i++) {
        if (!loose[i])
            continue;
        points[i] = bt_point_tidy(points[i], size);
        weights[i] = bt_number_tidy(weights[i], weights[i]);
    }
    return bt_curve_new(basis, points, weights);
}

BtCurve *bt_curve_follow(const BtCurve *guess, const bool *loose, const BtCurve *target)
{
    g_autoptr(GArray) samples = sample_loose_spans(&guess->basis, loose, target);
    return bt_curve_follow_samples(guess, loose, samples, target->weights, bt_box_size(target->hull));
}

/* Flags the points whose reach holds `at`. */
static void loosen_round(const BtBasis *basis, double at, bool *loose)
{
    at = bt_basis_snap(basis, bt_basis_confine(basis, at));
    at = basis->periodic && at == bt_basis_domain(basis).max ? bt_basis_domain(basis).min : at;
    int span = bt_basis_find_span(basis, at);
    for (int i = span - basis->degree; i <= span; i++)
        if (basis->knots[i] < at && !bt_basis_pins_point(basis, i))
            loose[bt_basis_point_of(basis, i)] = true;
}

/* Each knot takes with it the point whose knots it was the first of; the others keep theirs. */
static BtCurve *without_knots(const BtCurve *curve, const bool *dropped)
{
    const BtBasis *old = &curve->basis;
    int degree = old->degree, first = old->periodic ? degree : 1, count = 0;
    for (int k = first; k < first + old->count; k++)
        count += !dropped[k];
    g_autofree double *knots = g_memdup2(old->knots, bt_basis_n_knots(old) * sizeof *knots);
    g_autofree BtVec3 *points = g_new(BtVec3, old->count);
    g_autofree double *weights = g_new(double, old->count);
    BtBasis basis = {degree, count, old->periodic, knots};

    int kept = first;
    for (int k = first; k < first + old->count; k++) {
        if (dropped[k])
            continue;
        int from = bt_basis_point_of(old, k - 1), to = bt_basis_point_of(&basis, kept - 1);
        points[to] = curve->points[from];
        weights[to] = bt_curve_weight(curve, from);
        knots[kept++] = old->knots[k];
    }
    for (int k = first + old->count; k < bt_basis_n_knots(old); k++)
        knots[kept++] = old->knots[k];
    if (old->periodic) {
        knots[degree + count] += knots[degree] - old->knots[degree];
        bt_knots_wrap(knots, degree, count);
    }
    return bt_curve_new(&basis, points, weights);
}

BtCurve *bt_curve_drop_knots(const BtCurve *curve, const bool *dropped, const BtCurve *target)
{
    g_autoptr(BtCurve) guess = without_knots(curve, dropped);
    g_autofree bool *loose = g_new0(bool, guess->basis.count);
    for (int k = 0; k < bt_basis_n_knots(&curve->basis); k++)
        if (dropped[k])
            loosen_round(&guess->basis, curve->basis.knots[k], loose);
    return bt_curve_follow(guess, loose, target);
}

BtSurface *bt_surface_drop_knots(const BtSurface *surface, BtDirection direction, const bool *dropped)
{
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int across = 0; across < surface->basis[bt_direction_other(direction)].count; across++) {
        g_autoptr(BtCurve) row = bt_net_row(surface, direction, across);
        g_ptr_array_add(rows, bt_curve_drop_knots(row, dropped, row));
    }
    return bt_net_with_rows(surface, direction, rows);
}

static bool check_removal(const BtBasis *basis, int knot, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    if (basis->periodic)
        return basis->count > 2 || bt_fail(error, _("a periodic spline needs at least 2 points, not %d"), 1);
    if (basis->count == basis->degree + 1)
        return bt_fail(error, _("a single Bézier piece has no knot to remove; lower its degree instead"));
    return (basis->knots[knot] > domain.min && basis->knots[knot] < domain.max) ||
           bt_fail(error, _("only a knot inside the domain can be removed, not one at or past its ends"));
}

BtSurface *bt_surface_remove_knot(const BtSurface *surface, BtDirection direction, double at, GError **error)
{
    const BtBasis *basis = &surface->basis[direction];
    int knot = bt_basis_find_knot(basis, at, error);
    if (knot < 0 || !check_removal(basis, knot, error))
        return NULL;
    g_autofree bool *dropped = g_new0(bool, bt_basis_n_knots(basis));
    dropped[knot] = true;
    return bt_surface_drop_knots(surface, direction, dropped);
}

static BtCurve *row_in_basis(const BtCurve *row, const BtBasis *basis)
{
    g_autofree BtVec3 *points = g_new(BtVec3, basis->count);
    g_autofree double *weights = g_new(double, basis->count);
    g_autofree bool *loose = g_new0(bool, basis->count);
    for (int i = 0; i < basis->count; i++) {
        points[i] = weighted_point(row, bt_basis_point_parameter(basis, i), &weights[i]);
        loose[i] = !bt_basis_pins_point(basis, i);
    }
    g_autoptr(BtCurve) guess = bt_curve_new(basis, points, row->weights ? weights : NULL);
    return bt_curve_follow(guess, loose, row);
}

BtCurve *bt_curve_with_few_points(const BtCurve *curve, int count)
{
    g_autoptr(BtCurve) even =
        bt_curve_new(&(BtBasis){count - 1, count, curve->basis.periodic}, curve->points, NULL);
    g_auto(BtNewBasis) basis = bt_basis_over(&even->basis, bt_basis_domain(&curve->basis));
    return row_in_basis(curve, &basis);
}

/* Raises the entry of `strays` for each span to the most that the curves differ on it. */
static void measure_spans(const BtCurve *a, const BtCurve *b, const GArray *breaks, double *strays)
{
    int steps = 2 * a->basis.degree + 2;
    for (guint k = 0; k + 1 < breaks->len; k++) {
        BtInterval span = {bt_break(breaks, k)->at, bt_break(breaks, k + 1)->at};
        for (int i = 0; i <= steps; i++) {
            double t = bt_interval_at(span, (double)i / steps);
            strays[k] = fmax(strays[k], bt_vec3_distance(bt_curve_point(a, t), bt_curve_point(b, t)));
        }
    }
}

static GArray *halve_spans(const GArray *breaks, const double *strays, double limit)
{
    GArray *halved = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (guint k = 0; k < breaks->len; k++) {
        g_array_append_vals(halved, bt_break(breaks, k), 1);
        if (k + 1 < breaks->len && strays[k] >= limit)
            bt_breaks_add(halved, (bt_break(breaks, k)->at + bt_break(breaks, k + 1)->at) / 2, 1);
    }
    return halved;
}

BtSurface *bt_surface_lower_degree(const BtSurface *surface, BtDirection direction, int degree,
                                   double tolerance, BtNetDistance distance, GError **error)
{
    const BtBasis *old = &surface->basis[direction];
    int n_rows = surface->basis[bt_direction_other(direction)].count;
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    for (guint i = 0; i < breaks->len; i++)
        bt_break(breaks, i)->times = MAX(1, bt_break(breaks, i)->times - (old->degree - degree));

    for (int round = 0; round < 30; round++) {
        g_auto(BtNewBasis) basis = bt_basis_from_breaks(degree, old->periodic, breaks);
        if (round > 0 && (gint64)basis.count * n_rows > MAX(BT_MAX_FIT_POINTS, bt_surface_n_points(surface)))
            break;
        g_autoptr(GPtrArray) rows = bt_curves_new();
        g_autofree double *strays = g_new0(double, breaks->len);
        for (int across = 0; across < n_rows; across++) {
            g_autoptr(BtCurve) row = bt_net_row(surface, direction, across);
            g_ptr_array_add(rows, row_in_basis(row, &basis));
            measure_spans(row, rows->pdata[across], breaks, strays);
        }
        g_autoptr(BtSurface) lowered = bt_net_with_rows(surface, direction, rows);
        if (basis.count > 1 && (isinf(tolerance) || distance(surface, lowered) <= tolerance))
            return g_steal_pointer(&lowered);
        double worst = strays[bt_index_of_largest(strays, (int)breaks->len)];
        g_autoptr(GArray) coarse = breaks;
        breaks = halve_spans(coarse, strays, fmin(tolerance, worst / 2));
    }
    bt_fit_fail(tolerance, error);
    return NULL;
}

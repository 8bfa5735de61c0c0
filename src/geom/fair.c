/* The change of curvature is nearly the third derivative by length, which is linear in the control points. It
 * is balanced against the distance from the original, and the balance is sought that just keeps the
 * tolerance. */
#include "geom/fair.h"

#include "geom/balance.h"
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/outward.h"
#include "geom/rows.h"
#include "geom/sample.h"
#include "geom/sorting.h"
#include "geom/ties.h"
#include "geom/variation.h"

#include <glib/gi18n.h>

enum {
    AIM_SMOOTH,
    AIM_CLOSE
};

#define CREASE bt_radians(1)
#define PASSES 5
/* How much more a place that has used up its tolerance is held in the next pass, which frees the others. */
#define TIGHTENING 15
#define BISECTIONS 9
/* A further pass is worth it while the last one left no more than this of the energy. */
#define WORTHWHILE 0.99
#define TIE_WEIGHT 300
/* Samples may lie beside the peaks of the deviation. */
#define MARGIN 0.98

typedef struct {
    const BtSurface *original;
    double tolerance;
    int *unknowns; /* by point; −1 for one that is held */
    int n_unknowns;
    BtSharpLines creases;
    GArray *ties;   /* BtTie */
    GArray *places; /* BtVec2, where the distance is measured */
    double step;    /* about that between control points */
    double *grips;  /* by place: how hard it is held, less 1 */
} Job;

static void job_clear(Job *job)
{
    g_free(job->unknowns);
    g_free(job->grips);
    g_array_unref(job->creases.at[BT_U]);
    g_array_unref(job->creases.at[BT_V]);
    g_array_unref(job->ties);
    g_array_unref(job->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static void hold_row(const BtSurface *net, BtDirection direction, int row, bool *is_held)
{
    for (int k = 0; k < net->basis[!direction].count; k++)
        is_held[bt_net_index(net->basis, direction, row, k)] = true;
}

/* A row that the net passes through is a crease, or else a smooth joint that is tied to its neighbours. */
static void study_joint(Job *job, BtDirection direction, int row, bool *is_held)
{
    const BtSurface *net = job->original;
    guint first = job->ties->len;
    bool is_sharp = false;
    for (int k = 0; k < net->basis[!direction].count; k++) {
        BtTie tie = {{bt_net_index(net->basis, direction, row - 1 + net->basis[direction].count, k),
                      bt_net_index(net->basis, direction, row + 1, k)},
                     bt_net_index(net->basis, direction, row, k)};
        BtVec3 before = bt_vec3_sub(net->points[tie.middle], net->points[tie.ends[0]]),
               after = bt_vec3_sub(net->points[tie.ends[1]], net->points[tie.middle]);
        double whole = bt_vec3_length(before) + bt_vec3_length(after);
        is_sharp |= bt_angle_between(before, after) > CREASE ||
                    (whole > 0 && bt_vec3_length(before) * bt_vec3_length(after) == 0);
        tie.fraction = whole > 0 ? bt_vec3_length(before) / whole : 0.5;
        g_array_append_val(job->ties, tie);
    }
    if (!is_sharp)
        return;
    const BtBasis *basis = &net->basis[direction];
    double at = bt_basis_nearest_knot(basis, bt_basis_confine(basis, bt_basis_point_parameter(basis, row)));
    BtInterval domain = bt_basis_domain(basis);
    g_array_set_size(job->ties, first);
    g_array_append_val(job->creases.at[direction], at);
    if (at == domain.min || at == domain.max)
        g_array_append_vals(job->creases.at[direction], (double[]){domain.min, domain.max}, 2);
    hold_row(net, direction, row, is_held);
}

/* A pole or a closed seam would lose its smoothness if only its own row stayed. */
static int rows_to_hold(const BtSurface *net, BtDirection direction, bool last, int asked)
{
    const BtBasis *basis = &net->basis[direction];
    g_autoptr(BtCurve) rim = bt_net_row(net, bt_net_is_strip(net) ? BT_U : bt_direction_other(direction),
                                        bt_net_is_strip(net) || !last ? 0 : basis->count - 1);
    bool is_smooth = bt_net_is_strip(net) ? bt_curve_is_loop(rim)
                                          : bt_curve_is_point(rim) || bt_surface_is_loop(net, direction);
    int rows = MAX(asked, is_smooth ? 2 : 1);
    return basis->periodic ? 0 : bt_basis_is_clamped(basis) ? rows : MAX(rows, basis->degree);
}

static void find_unknowns(Job *job, BtFairGoal goal)
{
    const BtSurface *net = job->original;
    g_autofree bool *is_held = g_new0(bool, bt_surface_n_points(net));
    for (BtDirection d = BT_U; d <= (bt_net_is_strip(net) ? BT_U : BT_V); d++) {
        const BtBasis *basis = &net->basis[d];
        int first = rows_to_hold(net, d, false, goal.held_rows),
            last = basis->count - 1 - rows_to_hold(net, d, true, goal.held_rows);
        for (int row = 0; row < basis->count; row++) {
            if (row < first || row > last)
                hold_row(net, d, row, is_held);
            if ((basis->periodic || (row > 0 && row < basis->count - 1)) && bt_basis_pins_point(basis, row))
                study_joint(job, d, row, is_held);
        }
        g_array_sort(job->creases.at[d], bt_compare_numbers);
    }
    /* Numbering along the shorter rows keeps the equations narrow. */
    BtDirection longer = net->basis[BT_U].count >= net->basis[BT_V].count ? BT_U : BT_V;
    for (int i = 0, wide = net->basis[!longer].count; i < bt_surface_n_points(net); i++) {
        int point = bt_net_index(net->basis, longer, i / wide, i % wide);
        job->unknowns[point] =
            is_held[point] || (goal.chosen && !goal.chosen[point]) ? -1 : job->n_unknowns++;
    }
}

static Job job_new(const BtSurface *net, BtFairGoal goal)
{
    Job job = {
        net,
        goal.tolerance,
        g_new0(int, bt_surface_n_points(net)),
        .creases = {{g_array_new(FALSE, FALSE, sizeof(double)), g_array_new(FALSE, FALSE, sizeof(double))}},
        g_array_new(FALSE, FALSE, sizeof(BtTie)),
        g_array_new(FALSE, FALSE, sizeof(BtVec2)),
        bt_box_size(net->hull) / MAX(net->basis[BT_U].count, net->basis[BT_V].count)};
    find_unknowns(&job, goal);
    g_autoptr(GArray) us = bt_basis_samples(&net->basis[BT_U], 4 * net->basis[BT_U].count),
                      vs = bt_basis_samples(&net->basis[BT_V], 4 * net->basis[BT_V].count);
    for (guint i = 0; i < us->len; i++)
        for (guint k = 0; k < (bt_net_is_strip(net) ? 1 : vs->len); k++)
            g_array_append_vals(job.places,
                                &(BtVec2){g_array_index(us, double, i), g_array_index(vs, double, k)}, 1);
    job.grips = g_new0(double, job.places->len);
    return job;
}

static BtVec3 *points_at_places(const Job *job, const BtSurface *net)
{
    BtVec3 *points = g_new0(BtVec3, job->places->len);
    bt_surface_sample_places(net, (const BtVec2 *)job->places->data, (int)job->places->len, points, NULL,
                             bt_vectors());
    return points;
}

/* From the original, at each of the places. */
static BtVec3 *drifts_of(const Job *job, const BtSurface *net)
{
    g_autofree BtVec3 *before = points_at_places(job, job->original);
    BtVec3 *drifts = points_at_places(job, net);
    for (guint i = 0; i < job->places->len; i++)
        drifts[i] = bt_vec3_sub(drifts[i], before[i]);
    return drifts;
}

static BtBalance *balance_at(const Job *job, const BtSurface *net, const GArray *wiggles)
{
    BtBalance *balance = bt_balance_new(job->n_unknowns);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(BtTerm));
    double length = 0;
    for (guint i = 0; i < wiggles->len; i++) {
        const BtWiggle *wiggle = &g_array_index(wiggles, BtWiggle, i);
        g_array_set_size(terms, 0);
        for (int k = 0; k < 4; k++) {
            double factor = 6;
            for (int other = 0; other < 4; other++)
                factor /= other == k ? 1 : wiggle->lengths[k] - wiggle->lengths[other];
            bt_terms_add_place(terms, net, job->unknowns, wiggle->places[k], factor);
        }
        bt_balance_ask(balance, AIM_SMOOTH, terms, bt_vec3_scale(wiggle->change, -1), sqrt(wiggle->weight));
        length += wiggle->weight;
    }
    for (guint i = 0; i < job->ties->len; i++) {
        const BtTie *tie = &g_array_index(job->ties, BtTie, i);
        g_array_set_size(terms, 0);
        bt_terms_add(terms, job->unknowns[tie->middle], -1);
        bt_terms_add(terms, job->unknowns[tie->ends[0]], 1 - tie->fraction);
        bt_terms_add(terms, job->unknowns[tie->ends[1]], tie->fraction);
        bt_balance_ask(balance, AIM_SMOOTH, terms, bt_vec3(0, 0, 0), TIE_WEIGHT / pow(job->step, 2.5));
    }
    g_autofree BtVec3 *drifts = drifts_of(job, net);
    for (guint i = 0; i < job->places->len; i++) {
        g_array_set_size(terms, 0);
        bt_terms_add_place(terms, net, job->unknowns, g_array_index(job->places, BtVec2, i), 1);
        BtVec3 drift = drifts[i];
        job->grips[i] =
            (1 + job->grips[i]) * (1 + TIGHTENING * pow(bt_vec3_length(drift) / job->tolerance, 4)) - 1;
        bt_balance_ask(balance, AIM_CLOSE, terms, bt_vec3_scale(drift, -1),
                       sqrt((1 + job->grips[i]) * length / job->places->len));
    }
    return balance;
}

/* NULL if it strays too far. `reach` is about the length of the wiggles that it takes out. */
static BtSurface *try_reach(const Job *job, const BtSurface *net, const BtBalance *balance, double reach)
{
    g_autofree BtVec3 *solution = bt_balance_solve(balance, pow(reach, -6));
    if (!solution)
        return NULL;
    int count = bt_surface_n_points(net);
    g_autofree BtVec3 *points = g_new0(BtVec3, count);
    g_autofree int *stiffness = g_new0(int, count);
    for (int i = 0; i < count; i++) {
        points[i] = job->unknowns[i] < 0 ? bt_vec3(0, 0, 0) : solution[job->unknowns[i]];
        stiffness[i] = job->unknowns[i] < 0 ? BT_STIFFNESS_FIXED : BT_STIFFNESS_LED;
    }
    bt_ties_mend(job->ties, stiffness, points, count, bt_net_noise(net));
    for (int i = 0; i < count; i++)
        points[i] = bt_vec3_add(points[i], net->points[i]);
    g_autoptr(BtSurface) moved = bt_surface_new(net->basis, points, net->weights);
    g_autofree BtVec3 *drifts = drifts_of(job, moved);
    for (guint i = 0; i < job->places->len; i++)
        if (!(bt_vec3_length(drifts[i]) <= MARGIN * job->tolerance))
            return NULL;
    return g_steal_pointer(&moved);
}

/* Replaces the net and its wiggles with the best that one linearisation finds. */
static void improve(const Job *job, BtSurface **best, GArray **wiggles)
{
    g_autoptr(BtSurface) net = bt_surface_ref(*best);
    g_autoptr(BtBalance) balance = balance_at(job, net, *wiggles);
    BtInterval reaches = {job->step / 100, 2 * bt_box_size(net->hull)};
    for (int i = 0; i < BISECTIONS; i++) {
        double reach = sqrt(reaches.min * reaches.max);
        g_autoptr(BtSurface) tried = try_reach(job, net, balance, reach);
        g_autoptr(GArray) left = tried ? bt_net_wiggles(tried, &job->creases) : NULL;
        bool is_better = left && bt_wiggles_energy(left) < bt_wiggles_energy(*wiggles) &&
                         bt_wiggles_variation(left) < bt_wiggles_variation(*wiggles);
        *(left ? &reaches.min : &reaches.max) = reach;
        if (!is_better)
            continue;
        bt_surface_unref(*best);
        g_array_unref(*wiggles);
        *best = g_steal_pointer(&tried);
        *wiggles = g_steal_pointer(&left);
    }
}

static BtSurface *drawn_back(const BtSurface *net, const BtSurface *original, double share)
{
    g_autofree BtVec3 *points = g_new0(BtVec3, bt_surface_n_points(net));
    for (int i = 0; i < bt_surface_n_points(net); i++)
        points[i] =
            bt_vec3_add_scaled(original->points[i], bt_vec3_sub(net->points[i], original->points[i]), share);
    return bt_surface_new(net->basis, points, net->weights);
}

BtSurface *bt_net_fair(const BtSurface *net, BtFairGoal goal, BtFairing *fairing, GError **error)
{
    g_auto(Job) job = job_new(net, goal);
    if (job.n_unknowns == 0 || job.step == 0)
        return bt_no_surface(error, _("no control point is free to move: ends, edges and corners are held; "
                                      "insert knots, or rebuild it"));
    if (!bt_net_is_strip(net) && job.n_unknowns > BT_MAX_FAIRED_SURFACE_POINTS) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("%d points of a surface are more than the limit of %d; select some, or rebuild it"),
                    job.n_unknowns, BT_MAX_FAIRED_SURFACE_POINTS);
        return NULL;
    }
    g_autoptr(BtSurface) best = bt_surface_ref(net);
    g_autoptr(GArray) wiggles = bt_net_wiggles(net, &job.creases);
    fairing->before = bt_wiggles_variation(wiggles);
    /* Below this it is rounding, as on a circle. */
    bool goes_on = goal.tolerance > 0 &&
                   fairing->before * job.step * job.step >
                       1e4 * bt_net_noise(net) * MAX(net->basis[BT_U].count, net->basis[BT_V].count);
    for (int pass = 0; pass < PASSES && goes_on; pass++) {
        double energy = bt_wiggles_energy(wiggles);
        improve(&job, &best, &wiggles);
        goes_on = bt_wiggles_energy(wiggles) < WORTHWHILE * energy;
    }
    fairing->deviation = bt_surface_drift(net, best);
    double share = fairing->deviation > goal.tolerance ? MARGIN * goal.tolerance / fairing->deviation : 1;
    BtSurface *faired = share < 1 ? drawn_back(best, net, share) : bt_surface_ref(best);
    g_autoptr(GArray) left = bt_net_wiggles(faired, &job.creases);
    fairing->deviation *= share;
    fairing->after = bt_wiggles_variation(left);
    return faired;
}

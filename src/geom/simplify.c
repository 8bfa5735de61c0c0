#include "geom/simplify.h"

#include "geom/chain.h"
#include "geom/closure.h"
#include "geom/coarsen.h"
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/knots.h"
#include "geom/locator.h"
#include "geom/rebase.h"

/* Pieces are not made to run faster or slower than the first by more than this. */
#define MOST_PACE 1e4

typedef struct {
    const BtCurve *target;
    const BtLocator *locator; /* of the target */
    BtCurve *curve;
} Thinning;

/* How much faster the curve leaves the joint at `point` than it arrives; 1 at a corner. */
static double jump_in_pace(const BtCurve *curve, int point)
{
    const double *knots = curve->basis.knots + point, *weights = curve->weights;
    int degree = curve->basis.degree;
    BtVec3 in = bt_vec3_sub(curve->points[point], curve->points[point - 1]);
    BtVec3 out = bt_vec3_sub(curve->points[point + 1], curve->points[point]);
    double jump =
        bt_vec3_length(out) / (knots[degree + 1] - knots[1]) / (bt_vec3_length(in) / (knots[1] - knots[0]));
    jump *= weights ? weights[point + 1] / weights[point - 1] : 1;
    return bt_angle_between(in, out) < bt_radians(10) && isnormal(jump) && fabs(jump - 1) > 1e-9 ? jump : 1;
}

/* A joint that looks smooth can lose a knot only if the pieces also meet at one speed. Stretching the spans
 * between such joints changes no shape. */
static BtCurve *with_even_pace(const BtCurve *curve)
{
    const BtBasis *old = &curve->basis;
    if (!bt_basis_is_clamped(old) || old->degree == 1)
        return bt_curve_ref(curve);
    g_autofree double *knots = g_memdup2(old->knots, bt_basis_n_knots(old) * sizeof *knots);
    double stretch = 1;
    bool changed = false;
    for (int k = old->degree + 1; k < bt_basis_n_knots(old); k++) {
        int joint = k - old->degree - 1;
        if (joint > 0 && joint < old->count - 1 && bt_basis_pins_point(old, joint)) {
            double wanted = stretch * jump_in_pace(curve, joint);
            stretch = wanted < MOST_PACE && wanted > 1 / MOST_PACE ? wanted : 1;
            changed |= stretch != 1;
        }
        knots[k] = changed ? knots[k - 1] + stretch * (old->knots[k] - old->knots[k - 1]) : knots[k];
    }
    g_autoptr(BtCurve) paced =
        bt_curve_new(&(BtBasis){old->degree, old->count, false, knots}, curve->points, curve->weights);
    return changed ? bt_curve_over(paced, bt_basis_domain(old)) : g_steal_pointer(&paced);
}

/* A curve with fewer knots, to be judged. */
typedef struct {
    const BtCurve *curve;
    BtLocator *locator; /* made when it is first needed */
} Candidate;

/* Both ways round, since a curve may lie along the target and yet cut off a tip where that doubles back. */
static bool is_near_at(const Thinning *thinning, Candidate *trial, double at, double tolerance)
{
    BtVec3 point = bt_curve_point(trial->curve, at), wanted = bt_curve_point(thinning->target, at);
    if (bt_vec3_distance(point, wanted) <= tolerance)
        return true;
    if (bt_locator_find(thinning->locator, point, tolerance).distance > tolerance)
        return false;
    trial->locator = trial->locator ? trial->locator : bt_locator_new(trial->curve);
    return bt_locator_find(trial->locator, wanted, tolerance).distance <= tolerance;
}

static bool stays_near_on(const Thinning *thinning, Candidate *trial, BtInterval span, double tolerance)
{
    const BtBasis *fine = &thinning->target->basis;
    int first = bt_basis_find_span(fine, span.min), last = bt_basis_find_span(fine, span.max);
    int steps = 2 + 2 * fine->degree / MAX(1, last - first);
    for (int k = first; k <= last && fine->knots[k] < span.max; k++) {
        BtInterval part = bt_basis_span_interval(fine, k);
        for (int i = 0; i < steps && part.min < part.max; i++)
            if (!is_near_at(thinning, trial, bt_interval_at(part, (double)i / steps), tolerance))
                return false;
    }
    return true;
}

/* Looks at the spans that the loss of `knot` has changed, the nearest first. */
static bool stays_near(const Thinning *thinning, Candidate *trial, int knot, double tolerance)
{
    const BtBasis *basis = &thinning->curve->basis;
    for (int i = 0; i < 2 * basis->degree + 2; i++) {
        int span = knot + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (basis->periodic)
            span = basis->degree + (span - basis->degree + basis->count * (basis->degree + 1)) % basis->count;
        if (span >= basis->degree && span < bt_basis_n_functions(basis) &&
            basis->knots[span] < basis->knots[span + 1] &&
            !stays_near_on(thinning, trial, bt_basis_span_interval(basis, span), tolerance))
            return false;
    }
    return true;
}

/* The first copy of an inner knot, or of a seam's knot that has a second. */
static bool may_go(const BtBasis *basis, int knot)
{
    const double *knots = basis->knots;
    if (knots[knot] == knots[knot - 1])
        return false;
    if (basis->periodic)
        return basis->count > 3 && (knot > basis->degree || knots[knot + 1] == knots[knot]);
    return knot > basis->degree && knots[knot] < bt_basis_domain(basis).max;
}

/* Flags knots so far apart that each one's loss can be judged by itself. */
static bool choose_knots(const BtBasis *basis, const bool *needed, bool *chosen)
{
    int stride = 2 * basis->degree + 2, end = bt_basis_n_functions(basis);
    bool any = false;
    for (int knot = basis->degree; knot < end; knot++) {
        if (needed[knot] || !may_go(basis, knot))
            continue;
        if (!any && basis->periodic)
            end = MIN(end, knot + basis->count - stride + 1);
        chosen[knot] = any = true;
        knot += stride - 1;
    }
    return any;
}

static void thin(Thinning *thinning, double tolerance)
{
    g_autofree bool *needed = g_new0(bool, bt_basis_n_knots(&thinning->curve->basis));
    for (;;) {
        int n_knots = bt_basis_n_knots(&thinning->curve->basis);
        g_autofree bool *chosen = g_new0(bool, n_knots);
        if (!choose_knots(&thinning->curve->basis, needed, chosen))
            return;
        g_autoptr(BtCurve) trial = bt_curve_drop_knots(thinning->curve, chosen, thinning->target);
        Candidate candidate = {trial};
        bool all_go = true;
        for (int knot = 0, kept = 0; knot < n_knots; knot++) {
            bool fails = chosen[knot] && !stays_near(thinning, &candidate, knot, tolerance);
            all_go &= !fails;
            chosen[knot] &= !fails;
            if (!chosen[knot])
                needed[kept++] = needed[knot] || fails;
        }
        g_clear_pointer(&candidate.locator, bt_locator_free);
        g_autoptr(BtCurve) before = thinning->curve;
        thinning->curve =
            all_go ? g_steal_pointer(&trial) : bt_curve_drop_knots(before, chosen, thinning->target);
    }
}

BtCurve *bt_curve_simplify(const BtCurve *curve, double tolerance, double *deviation)
{
    g_autoptr(BtCurve) paced = with_even_pace(curve);
    bool may_loop = !curve->basis.periodic && curve->basis.degree > 1 &&
                    curve->basis.count > curve->basis.degree + 1 && bt_curve_is_closed(curve);
    g_autoptr(BtCurve) target = may_loop ? bt_curve_loop(paced) : bt_curve_ref(paced);
    g_autoptr(BtLocator) locator = bt_locator_new(target);
    Thinning thinning = {target, locator, bt_curve_ref(target)};
    double noise = bt_curve_noise(curve), reached = 0;
    /* The knots that cost nothing go first, so that none of them takes the place of a true one. */
    thin(&thinning, noise);
    g_autoptr(BtCurve) best = thinning.curve;

    for (int round = 0; round < 4 && tolerance > noise; round++) {
        thinning.curve = bt_curve_ref(best);
        thin(&thinning, tolerance * 0.95 * pow(0.6, round));
        g_autoptr(BtCurve) thinned = thinning.curve;
        double distance = bt_curve_distance(curve, thinned);
        if (distance <= tolerance) {
            bt_curve_unref(best);
            best = g_steal_pointer(&thinned);
            reached = distance;
            break;
        }
    }
    if (deviation)
        *deviation = reached;
    return may_loop && bt_basis_pins_point(&best->basis, 0) ? bt_curve_clamp(best) : g_steal_pointer(&best);
}

#include "geom/refine.h"

#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

/* `times` copies of a knot that go in after knot `span`, and again every period if the basis is periodic. */
typedef struct {
    const BtBasis *basis;
    double at;
    int span, times;
} Insertion;

static bool plan_insertion(const BtBasis *basis, double at, int times, Insertion *insertion, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    if (!bt_basis_place(basis, &at, error))
        return false;
    if (times < 1)
        return bt_fail(error, _("a knot must be inserted at least once, not %d times"), times);
    double knot = basis->periodic && at == domain.max ? domain.min : at;

    int present = 0;
    for (int i = 0; i < bt_basis_n_knots(basis); i++)
        present += basis->knots[i] == knot;
    if (times > basis->degree - present)
        return bt_fail(error, _("the knot %s has multiplicity %d, and %d more would pass the degree (%d)"),
                       bt_number_text(at).text, present, times, basis->degree);
    *insertion = (Insertion){basis, knot, bt_basis_find_span(basis, knot), times};
    return true;
}

/* The period that place `index` of the refined knots lies in; period 0 starts with the first new knot. */
static int period_of(const Insertion *insertion, int index)
{
    if (!insertion->basis->periodic)
        return 0;
    return (int)floor((double)(index - insertion->span - 1) / (insertion->basis->count + insertion->times));
}

/* How many new knots lie between the start of the domain and place `index`; negative before the domain. */
static int new_before(const Insertion *insertion, int index)
{
    int period = period_of(insertion, index);
    int within = index - insertion->span - 1 - period * (insertion->basis->count + insertion->times);
    return period * insertion->times + CLAMP(within, 0, insertion->times);
}

static bool is_new(const Insertion *insertion, int index)
{
    return new_before(insertion, index + 1) > new_before(insertion, index);
}

static double refined_knot(const Insertion *insertion, int index)
{
    const BtBasis *basis = insertion->basis;
    const double *next = basis->knots + index - new_before(insertion, index);
    if (!is_new(insertion, index))
        return *next;
    if (insertion->at == basis->knots[insertion->span])
        return next[-1];
    double knot = insertion->at + period_of(insertion, index) * bt_interval_width(bt_basis_domain(basis));
    return CLAMP(knot, next[-1], *next);
}

/* A refined function with r new knots among its own takes its point from r + 1 old ones, by r rounds of de
 * Boor's algorithm. Writes their shares and the first of them, and returns their number. */
static int find_shares(const Insertion *insertion, const double *refined, int function, double *shares,
                       int *first)
{
    int degree = insertion->basis->degree, skipped = new_before(insertion, function + 1);
    int n_new = new_before(insertion, function + degree + 1) - skipped, n = 1;
    const double *kept = insertion->basis->knots + function + 1 - skipped;
    shares[0] = 1;
    for (int index = function + 1; index <= function + degree; index++) {
        if (!is_new(insertion, index))
            continue;
        double carried = 0;
        for (int i = 0; i < n; i++) {
            double left = kept[i - n], right = kept[degree - n_new + i];
            double moved = shares[i] * ((refined[index] - left) / (right - left));
            shares[i] += carried - moved;
            carried = moved;
        }
        shares[n++] = carried;
    }
    *first = function - skipped - n_new;
    return n;
}

BtSurface *bt_surface_insert_knot(const BtSurface *surface, BtDirection direction, double at, int times,
                                  GError **error)
{
    Insertion insertion;
    if (!plan_insertion(&surface->basis[direction], at, times, &insertion, error))
        return NULL;

    BtBasis basis[2] = {surface->basis[BT_U], surface->basis[BT_V]}, *refined = &basis[direction];
    refined->count += times;
    g_autofree double *knots = g_new0(double, bt_basis_n_knots(refined));
    for (int i = 0; i < bt_basis_n_knots(refined); i++)
        knots[i] = refined_knot(&insertion, i);
    refined->knots = knots;

    int n_points = basis[BT_U].count * basis[BT_V].count;
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    g_autofree double *weights = g_new(double, n_points);
    for (int along = 0; along < refined->count; along++) {
        double shares[BT_MAX_DEGREE + 1];
        int first, n = find_shares(&insertion, knots, along, shares, &first);
        for (int across = 0; across < basis[bt_direction_other(direction)].count; across++) {
            int index = bt_net_index(basis, direction, along, across);
            points[index] = bt_net_blend(surface, direction, first, across, shares, n, &weights[index]);
        }
    }
    return bt_surface_new(basis, points, surface->weights ? weights : NULL);
}

BtCurve *bt_curve_insert_knot(const BtCurve *curve, double at, int times, GError **error)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) refined = bt_surface_insert_knot(&strip, BT_U, at, times, error);
    return refined ? bt_curve_from_strip(refined) : NULL;
}

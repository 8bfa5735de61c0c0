#include "geom/knots.h"

#include "geom/error.h"
#include "geom/number.h"

#include <float.h>
#include <glib/gi18n-lib.h>

/* A knot may be named by a value typed to a few digits; this is the leeway, as a part of the domain. */
#define TYPED_KNOT 1e-6

void bt_new_basis_clear(BtNewBasis *basis)
{
    g_free((double *)basis->knots);
    basis->knots = NULL;
}

GArray *bt_basis_breaks(const BtBasis *basis)
{
    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (int i = basis->degree; i <= bt_basis_n_functions(basis); i++) {
        if (i > basis->degree && basis->knots[i] == basis->knots[i - 1])
            bt_break(breaks, breaks->len - 1)->times++;
        else
            bt_breaks_add(breaks, basis->knots[i], 1);
    }
    BtBreak *first = bt_break(breaks, 0), *last = bt_break(breaks, breaks->len - 1);
    first->times = last->times = basis->periodic ? first->times + last->times - 1 : basis->degree;
    return breaks;
}

void bt_knots_wrap(double *knots, int degree, int count)
{
    double *domain = knots + degree, min = domain[0], max = domain[count];
    bool is_default = true;
    for (int k = 0; k <= count; k++)
        is_default &= domain[k] == (double)k / count;
    for (int k = 1; k <= degree; k++) {
        domain[-k] = min - (max - domain[count - k]);
        domain[count + k] = max + (domain[k] - min);
    }
    if (is_default)
        bt_basis_default_knots(&(BtBasis){degree, count, true}, knots);
}

BtNewBasis bt_basis_from_breaks(int degree, bool periodic, const GArray *breaks)
{
    int last = (int)breaks->len - 1, count = periodic ? bt_break(breaks, 0)->times : degree + 1;
    for (int i = 1; i < last; i++)
        count += bt_break(breaks, i)->times;
    BtNewBasis basis = {degree, count, periodic};
    double *knots = g_new0(double, bt_basis_n_knots(&basis));
    int filled = 0;
    while (filled <= degree)
        knots[filled++] = bt_break(breaks, 0)->at;
    for (int i = 1; i < last; i++)
        for (int k = 0; k < bt_break(breaks, i)->times; k++)
            knots[filled++] = bt_break(breaks, i)->at;
    while (filled < bt_basis_n_knots(&basis))
        knots[filled++] = bt_break(breaks, last)->at;
    if (periodic)
        bt_knots_wrap(knots, degree, count);
    basis.knots = knots;
    return basis;
}

double bt_basis_nearest_knot(const BtBasis *basis, double at)
{
    BtInterval span = bt_basis_span_interval(basis, bt_basis_find_span(basis, at));
    return at - span.min < span.max - at ? span.min : span.max;
}

double bt_basis_snap(const BtBasis *basis, double at)
{
    double nearest = bt_basis_nearest_knot(basis, at);
    double rounding = 1e-12 * bt_interval_width(bt_basis_domain(basis)) + 4 * DBL_EPSILON * fabs(nearest);
    return fabs(at - nearest) <= rounding ? nearest : at;
}

bool bt_basis_place(const BtBasis *basis, double *at, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    *at = bt_basis_snap(basis, *at);
    return (*at >= domain.min && *at <= domain.max) ||
           bt_fail(error, _("%s is outside the domain, which runs from %s to %s"), bt_number_text(*at).text,
                   bt_number_text(domain.min).text, bt_number_text(domain.max).text);
}

int bt_basis_find_knot(const BtBasis *basis, double at, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    double wanted = basis->periodic ? bt_basis_confine(basis, at) : at;
    int nearest = basis->periodic ? basis->degree : 0;
    int last = basis->periodic ? bt_basis_n_functions(basis) : bt_basis_n_knots(basis) - 1;
    for (int i = nearest + 1; i <= last; i++)
        if (fabs(basis->knots[i] - wanted) < fabs(basis->knots[nearest] - wanted))
            nearest = i;
    if (fabs(basis->knots[nearest] - wanted) > TYPED_KNOT * bt_interval_width(domain)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no knot at %s; the nearest is %s"),
                    bt_number_text(at).text, bt_number_rounded(basis->knots[nearest], 10).text);
        return -1;
    }
    if (!basis->periodic || (basis->knots[nearest] > domain.min && basis->knots[nearest] < domain.max))
        return nearest;
    while (basis->knots[last - 1] == domain.max)
        last--;
    return last == bt_basis_n_functions(basis) ? basis->degree : last;
}

double bt_basis_point_parameter(const BtBasis *basis, int point)
{
    const double *knots = basis->knots + point + 1;
    double sum = 0;
    for (int i = 1; i < basis->degree; i++)
        sum += knots[i] - knots[0];
    return knots[0] + sum / basis->degree;
}

bool bt_basis_pins_point(const BtBasis *basis, int point)
{
    return basis->knots[point + 1] == basis->knots[point + basis->degree];
}

bool bt_basis_is_clamped(const BtBasis *basis)
{
    return !basis->periodic && bt_basis_pins_point(basis, 0) && bt_basis_pins_point(basis, basis->count - 1);
}

/* Takes knot `index` to its new place in the order, without passing `first` or `last`. */
static void slide(double *knots, int index, double to, int first, int last)
{
    for (; index < last && knots[index + 1] < to; index++)
        knots[index] = knots[index + 1];
    for (; index > first && knots[index - 1] > to; index--)
        knots[index] = knots[index - 1];
    knots[index] = to;
}

/* The seam's knot takes the domain with it, so it stays between its neighbours. */
static void move_seam(const BtBasis *basis, int index, double by, double *knots)
{
    int degree = basis->degree, count = basis->count;
    while (by > 0 && knots[index + 1] == knots[index])
        index++;
    index = degree + (index - degree) % count;
    knots[index] += by;
    if (index == degree)
        knots[degree + count] += by;
}

bool bt_basis_move_knot(const BtBasis *basis, double at, double to, BtNewBasis *moved, GError **error)
{
    int index = bt_basis_find_knot(basis, at, error), n_knots = bt_basis_n_knots(basis);
    if (index < 0)
        return false;
    BtInterval domain = bt_basis_domain(basis);
    double *knots = g_memdup2(basis->knots, n_knots * sizeof *knots), from = knots[index];
    *moved = (BtNewBasis){basis->degree, basis->count, basis->periodic, knots};
    to = bt_basis_snap(basis, to);

    if (from > domain.min && from < domain.max) {
        if (to <= domain.min || to >= domain.max)
            return bt_fail(error, _("the knot must stay inside the domain, between %s and %s"),
                           bt_number_text(domain.min).text, bt_number_text(domain.max).text);
        slide(knots, index, to, basis->degree, bt_basis_n_functions(basis));
    } else if (basis->periodic) {
        move_seam(basis, index, remainder(to - from, bt_interval_width(domain)), knots);
    } else {
        for (int i = index; i < n_knots && knots[i] == from; i++)
            knots[i] = to;
    }
    if (basis->periodic)
        bt_knots_wrap(knots, basis->degree, basis->count);
    return bt_basis_check(moved, n_knots, error);
}

BtNewBasis bt_basis_over(const BtBasis *basis, BtInterval domain)
{
    BtInterval old = bt_basis_domain(basis);
    double *knots = g_new0(double, bt_basis_n_knots(basis));
    double scale = bt_interval_width(domain) / bt_interval_width(old);
    for (int i = 0; i < bt_basis_n_knots(basis); i++)
        knots[i] = basis->knots[i] >= old.max
                       ? domain.max + (basis->knots[i] - old.max) * scale
                       : fmin(domain.min + (basis->knots[i] - old.min) * scale, domain.max);
    return (BtNewBasis){basis->degree, basis->count, basis->periodic, knots};
}

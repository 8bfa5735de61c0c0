#include "geom/basis.h"

#include "geom/error.h"
#include "geom/number.h"

#include <float.h>
#include <glib/gi18n-lib.h>
#include <string.h>

/* Periodic knots may be typed or printed to a few digits; this is their leeway, as a part of the period. */
#define PERIOD_TOLERANCE 1e-6

static bool check_size(const BtBasis *basis, GError **error)
{
    if (basis->degree < 1 || basis->degree > BT_MAX_DEGREE)
        return bt_fail(error, _("the degree must be from 1 to %d, not %d"), BT_MAX_DEGREE, basis->degree);
    if (basis->periodic && basis->count < 2)
        return bt_fail(error, _("a periodic spline needs at least 2 points, not %d"), basis->count);
    if (!basis->periodic && basis->count <= basis->degree)
        return bt_fail(error, _("degree %d needs at least %d points, not %d; add points or lower the degree"),
                       basis->degree, basis->degree + 1, basis->count);
    return true;
}

static bool check_knot_count(const BtBasis *basis, int n_knots, GError **error)
{
    int expected = bt_basis_n_knots(basis);
    if (n_knots == expected)
        return true;
    if (basis->periodic)
        return bt_fail(error,
                       _("%d periodic points of degree %d need %d knots (points + 2 × degree + 1), not %d"),
                       basis->count, basis->degree, expected, n_knots);
    return bt_fail(error, _("%d points of degree %d need %d knots (points + degree + 1), not %d"),
                   basis->count, basis->degree, expected, n_knots);
}

static bool check_order(const BtBasis *basis, GError **error)
{
    const double *knots = basis->knots;
    for (int i = 1; i < bt_basis_n_knots(basis); i++) {
        if (knots[i] < knots[i - 1])
            return bt_fail(error, _("knot %d (%s) is less than knot %d (%s)"), i,
                           bt_number_text(knots[i]).text, i - 1, bt_number_text(knots[i - 1]).text);
        if (!isfinite(knots[i] - knots[0]))
            return bt_fail(error, _("knot %d is too far from knot 0 to compute with"), i);
    }
    BtInterval domain = bt_basis_domain(basis);
    if (domain.min == domain.max)
        return bt_fail(error, _("the domain is empty: knots %d to %d are all %s"), basis->degree,
                       bt_basis_n_functions(basis), bt_number_text(domain.min).text);
    return true;
}

/* The very first and last knots have no effect on the shape, so this check and the next leave them out. */
static bool check_repeats(const BtBasis *basis, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    for (int i = 1; i < bt_basis_n_functions(basis); i++) {
        double knot = basis->knots[i];
        bool joins_spans = basis->periodic || (knot > domain.min && knot < domain.max);
        if (joins_spans && basis->knots[i + basis->degree] == knot)
            return bt_fail(error,
                           _("knots %d to %d are all %s, which breaks the shape apart; a knot may appear "
                             "only as often as the degree (%d)"),
                           i, i + basis->degree, bt_number_text(knot).text, basis->degree);
    }
    return true;
}

static bool check_period(const BtBasis *basis, GError **error)
{
    double period = bt_interval_width(bt_basis_domain(basis));
    for (int i = 1; i < 2 * basis->degree; i++) {
        double knot = basis->knots[i], repeat = basis->knots[i + basis->count];
        if (fabs(repeat - knot - period) > PERIOD_TOLERANCE * period + 4 * DBL_EPSILON * fabs(repeat))
            return bt_fail(error,
                           _("the shape would not close: periodic knots repeat their spacing, so knot %d "
                             "(%s) must be one period (%s) after knot %d (%s)"),
                           i + basis->count, bt_number_text(repeat).text, bt_number_rounded(period, 12).text,
                           i, bt_number_text(knot).text);
    }
    return true;
}

bool bt_basis_check(const BtBasis *basis, int n_knots, GError **error)
{
    if (!check_size(basis, error))
        return false;
    if (!basis->knots)
        return true;
    return check_knot_count(basis, n_knots, error) && check_order(basis, error) &&
           check_repeats(basis, error) && (!basis->periodic || check_period(basis, error));
}

static double default_knot(const BtBasis *basis, int index)
{
    double knot = (double)(index - basis->degree) / (bt_basis_n_functions(basis) - basis->degree);
    return basis->periodic ? knot : CLAMP(knot, 0, 1);
}

void bt_basis_default_knots(const BtBasis *basis, double *knots)
{
    for (int i = 0; i < bt_basis_n_knots(basis); i++)
        knots[i] = default_knot(basis, i);
}

static double knot_or_default(const BtBasis *basis, int index)
{
    return basis->knots ? basis->knots[index] : default_knot(basis, index);
}

bool bt_basis_has_default_knots(const BtBasis *basis)
{
    return bt_basis_equal(basis, &(BtBasis){basis->degree, basis->count, basis->periodic, NULL});
}

bool bt_basis_equal(const BtBasis *a, const BtBasis *b)
{
    if (a->degree != b->degree || a->count != b->count || a->periodic != b->periodic)
        return false;
    for (int i = 0; i < bt_basis_n_knots(a); i++)
        if (knot_or_default(a, i) != knot_or_default(b, i))
            return false;
    return true;
}

int *bt_basis_spans(const BtBasis *basis, int *n_spans)
{
    int end = bt_basis_n_functions(basis);
    int *spans = g_new0(int, end - basis->degree);
    *n_spans = 0;
    for (int span = basis->degree; span < end; span++)
        if (basis->knots[span] < basis->knots[span + 1])
            spans[(*n_spans)++] = span;
    return spans;
}

double bt_basis_confine(const BtBasis *basis, double t)
{
    BtInterval domain = bt_basis_domain(basis);
    if (basis->periodic && (t < domain.min || t > domain.max)) {
        double offset = fmod(t - domain.min, bt_interval_width(domain));
        t = offset + (offset < 0 ? domain.max : domain.min);
    }
    return CLAMP(t, domain.min, domain.max);
}

int bt_basis_find_span(const BtBasis *basis, double t)
{
    BtInterval domain = bt_basis_domain(basis);
    t = MAX(t, domain.min);
    int span = basis->degree;
    /* It compiles to no branch that depends on `t`. */
    for (int left = bt_basis_n_functions(basis) - span; left > 1; left -= left / 2)
        span = basis->knots[span + left / 2] <= t ? span + left / 2 : span;
    while (span > basis->degree && basis->knots[span] >= domain.max)
        span--;
    return span;
}

/* Turns the functions of degree − 1 into those of `degree`. Function i starts at knots[i]. */
static void raise_values(const double *knots, int degree, double t, double *row)
{
    double carried = 0;
    for (int i = 0; i < degree; i++) {
        double start = knots[i], end = knots[i + degree], value = row[i];
        row[i] = carried + value * ((end - t) / (end - start));
        carried = value * ((t - start) / (end - start));
    }
    row[degree] = carried;
}

/* Likewise, but gives their derivatives. */
static void raise_derivatives(const double *knots, int degree, double *row)
{
    double carried = 0;
    for (int i = 0; i < degree; i++) {
        double slope = row[i] * degree / (knots[i + degree] - knots[i]);
        row[i] = carried - slope;
        carried = slope;
    }
    row[degree] = carried;
}

void bt_basis_evaluate(const BtBasis *basis, int span, double t, int order, double *values)
{
    int width = basis->degree + 1;
    for (int k = width; k <= order; k++)
        memset(values + k * width, 0, sizeof *values * width);
    values[0] = 1;
    for (int degree = 1; degree < width; degree++) {
        const double *knots = basis->knots + span - degree + 1;
        /* Derivative k branches off the values k degrees below the top. */
        int branch = width - degree;
        for (int i = 0; i < degree && branch <= order; i++)
            values[branch * width + i] = values[i];
        for (int k = branch; k <= MIN(order, basis->degree); k++)
            raise_derivatives(knots, degree, values + k * width);
        raise_values(knots, degree, t, values);
    }
}

#include "geom/rebase.h"

#include "geom/knots.h"
#include "geom/net.h"

#include <float.h>

/* Adds to `shares` those of the points of `span` in its blossom at the arguments, of which `skipped` is left
 * out. Taken in rising order from a span that holds the first, every step is a convex one (the Oslo
 * algorithm). */
static void add_blossom(const BtBasis *basis, int span, const double *arguments, int skipped, double *shares)
{
    double row[BT_MAX_DEGREE + 1] = {1};
    for (int degree = 1; degree <= basis->degree; degree++) {
        const double *knots = basis->knots + span - degree + 1;
        double t = arguments[degree - 1 + (degree > skipped)], carried = 0;
        for (int i = 0; i < degree; i++) {
            double start = knots[i], end = knots[i + degree], value = row[i];
            row[i] = carried + value * ((end - t) / (end - start));
            carried = value * ((t - start) / (end - start));
        }
        row[degree] = carried;
    }
    for (int i = 0; i <= basis->degree; i++)
        shares[i] += row[i];
}

/* A knot that has been moved by a period misses its copy by rounding, which a high degree magnifies. */
static double same_knot(const BtBasis *basis, int span, double at)
{
    double slack =
        8 * DBL_EPSILON * (fabs(basis->knots[0]) + fabs(basis->knots[bt_basis_n_knots(basis) - 1]));
    for (int k = span; k <= span + basis->degree; k++)
        if (fabs(basis->knots[k] - at) <= slack)
            return basis->knots[k];
    return at;
}

/* The shares that the old points of the returned span have in one new point. */
static int find_shares(const BtBasis *old, const BtBasis *basis, int point, double *shares)
{
    double arguments[BT_MAX_DEGREE] = {0}, start = basis->knots[point + 1], at = start;
    if (old->periodic) {
        at = bt_basis_snap(old, bt_basis_confine(old, start));
        at = at == bt_basis_domain(old).max ? bt_basis_domain(old).min : at;
    }
    int span = bt_basis_find_span(old, at), n_blossoms = basis->degree > old->degree ? basis->degree : 1;
    for (int i = 0; i < basis->degree; i++) {
        double knot = at == start ? basis->knots[point + 1 + i] : at + (basis->knots[point + 1 + i] - start);
        arguments[i] = old->periodic ? same_knot(old, span, knot) : knot;
    }

    for (int k = 0; k < n_blossoms; k++)
        add_blossom(old, span, arguments, old->degree - k, shares);
    for (int i = 0; i <= old->degree; i++)
        shares[i] /= n_blossoms;
    return span;
}

BtSurface *bt_surface_rebase(const BtSurface *surface, BtDirection direction, const BtBasis *basis)
{
    const BtBasis *old = &surface->basis[direction];
    BtBasis bases[2] = {surface->basis[BT_U], surface->basis[BT_V]};
    bases[direction] = *basis;
    int n_points = bases[BT_U].count * bases[BT_V].count;
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    g_autofree double *weights = g_new(double, n_points);
    for (int along = 0; along < basis->count; along++) {
        double shares[BT_MAX_DEGREE + 1] = {0};
        int first = find_shares(old, basis, along, shares) - old->degree;
        for (int across = 0; across < bases[bt_direction_other(direction)].count; across++) {
            int index = bt_net_index(bases, direction, along, across);
            points[index] =
                bt_net_blend(surface, direction, first, across, shares, old->degree + 1, &weights[index]);
        }
    }
    return bt_surface_new(bases, points, surface->weights ? weights : NULL);
}

BtCurve *bt_curve_rebase(const BtCurve *curve, const BtBasis *basis)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) rebased = bt_surface_rebase(&strip, BT_U, basis);
    return bt_curve_from_strip(rebased);
}

BtSurface *bt_surface_raise_degree(const BtSurface *surface, BtDirection direction, int degree)
{
    const BtBasis *old = &surface->basis[direction];
    if (degree == old->degree)
        return bt_surface_new(surface->basis, surface->points, surface->weights);
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    for (guint i = 0; i < breaks->len; i++)
        bt_break(breaks, i)->times++;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree + 1, old->periodic, breaks);
    g_autoptr(BtSurface) raised = bt_surface_rebase(surface, direction, &basis);
    return bt_surface_raise_degree(raised, direction, degree);
}

BtCurve *bt_curve_raise_degree(const BtCurve *curve, int degree)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) raised = bt_surface_raise_degree(&strip, BT_U, degree);
    return bt_curve_from_strip(raised);
}

BtCurve *bt_curve_to_beziers(const BtCurve *curve)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    for (guint i = 0; i < breaks->len; i++)
        bt_break(breaks, i)->times = curve->basis.degree;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, false, breaks);
    return bt_curve_rebase(curve, &basis);
}

/* Appends the knots that lie strictly within `part` once they are moved by `shift`. */
static void add_inner_knots(GArray *breaks, const BtBasis *basis, BtInterval part, double shift)
{
    int end = bt_basis_n_functions(basis);
    for (int i = bt_basis_find_span(basis, part.min) + 1; i < end && basis->knots[i] < part.max; i++) {
        if (basis->knots[i] == basis->knots[i - 1])
            bt_break(breaks, breaks->len - 1)->times++;
        else
            bt_breaks_add(breaks, basis->knots[i] + shift, 1);
    }
}

static GArray *breaks_of_part(const BtBasis *basis, BtInterval part)
{
    BtInterval domain = bt_basis_domain(basis);
    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    bt_breaks_add(breaks, part.min, 1);
    add_inner_knots(breaks, basis, (BtInterval){part.min, fmin(part.max, domain.max)}, 0);
    double beyond = bt_basis_snap(basis, domain.min + (part.max - domain.max));
    if (basis->periodic && beyond > domain.min) {
        g_autoptr(GArray) all = bt_basis_breaks(basis);
        if (part.min < domain.max)
            bt_breaks_add(breaks, domain.max, bt_break(all, 0)->times);
        add_inner_knots(breaks, basis, (BtInterval){domain.min, beyond}, bt_interval_width(domain));
    }
    bt_breaks_add(breaks, part.max, 1);
    return breaks;
}

BtSurface *bt_surface_part(const BtSurface *surface, BtDirection direction, BtInterval part)
{
    g_autoptr(GArray) breaks = breaks_of_part(&surface->basis[direction], part);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(surface->basis[direction].degree, false, breaks);
    return bt_surface_rebase(surface, direction, &basis);
}

BtCurve *bt_curve_part(const BtCurve *curve, BtInterval part)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) cut = bt_surface_part(&strip, BT_U, part);
    return bt_curve_from_strip(cut);
}

BtCurve *bt_curve_clamp(const BtCurve *curve)
{
    return bt_curve_part(curve, bt_basis_domain(&curve->basis));
}

BtCurve *bt_curve_move_seam(const BtCurve *curve, double at)
{
    const BtBasis *old = &curve->basis;
    g_autoptr(GArray) all = bt_basis_breaks(old);
    g_autoptr(GArray) breaks =
        breaks_of_part(old, (BtInterval){at, at + bt_interval_width(bt_basis_domain(old))});
    for (guint i = 0; i < all->len; i++)
        if (bt_break(all, i)->at == at)
            bt_break(breaks, 0)->times = bt_break(all, i)->times;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, true, breaks);
    return bt_curve_rebase(curve, &basis);
}

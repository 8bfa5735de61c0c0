#include "geom/rows.h"

#include "geom/chain.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

bool bt_surfaces_share_domain(const BtSurface *a, const BtSurface *b)
{
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        BtInterval first = bt_basis_domain(&a->basis[d]), second = bt_basis_domain(&b->basis[d]);
        if (first.min != second.min || first.max != second.max)
            return false;
    }
    return true;
}

BtSurface *bt_surface_swap_directions(const BtSurface *surface)
{
    const BtBasis basis[2] = {surface->basis[BT_V], surface->basis[BT_U]};
    int n_points = bt_surface_n_points(surface);
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    g_autofree double *weights = g_new(double, n_points);
    for (int from = 0; from < n_points; from++) {
        int to = bt_net_index(basis, BT_V, bt_net_step_of(surface, BT_U, from),
                              bt_net_step_of(surface, BT_V, from));
        points[to] = surface->points[from];
        weights[to] = bt_net_weight(surface, from);
    }
    return bt_surface_new(basis, points, weights);
}

static int span_of_gap(const BtBasis *basis, int gap)
{
    int span = gap + 1 + basis->degree / 2;
    span = basis->periodic ? basis->degree + (span + basis->degree * (basis->count - 1)) % basis->count
                           : CLAMP(span, basis->degree, basis->count - 1);
    if (basis->knots[span] < basis->knots[span + 1])
        return span;
    double middle = (bt_basis_point_parameter(basis, gap) + bt_basis_point_parameter(basis, gap + 1)) / 2;
    return bt_basis_find_span(basis, bt_basis_confine(basis, middle));
}

BtSurface *bt_surface_halve_gaps(const BtSurface *surface, BtDirection direction, const bool *gaps)
{
    const BtBasis *old = &surface->basis[direction];
    g_autofree bool *halved = g_new0(bool, bt_basis_n_knots(old));
    bool any = false;
    for (int gap = 0; gap < old->count - !old->periodic; gap++) {
        halved[span_of_gap(old, gap)] |= gaps[gap];
        any |= gaps[gap];
    }
    if (!any)
        return bt_surface_ref(surface);

    g_autoptr(GArray) coarse = bt_basis_breaks(old);
    g_autoptr(GArray) fine = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (guint k = 0; k < coarse->len; k++) {
        const BtBreak *start = bt_break(coarse, k);
        g_array_append_vals(fine, start, 1);
        double middle = k + 1 < coarse->len ? (start[0].at + start[1].at) / 2 : start->at;
        if (bt_basis_snap(old, middle) != bt_basis_nearest_knot(old, middle) &&
            halved[bt_basis_find_span(old, middle)])
            bt_breaks_add(fine, middle, 1);
    }
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, old->periodic, fine);
    return bt_surface_rebase(surface, direction, &basis);
}

GPtrArray *bt_surface_split(const BtSurface *surface, BtDirection direction, GArray *cuts)
{
    const BtBasis *basis = &surface->basis[direction];
    BtInterval domain = bt_basis_domain(basis);
    g_autoptr(GArray) intervals = bt_domain_cut(domain, cuts, basis->periodic);
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)bt_surface_unref);
    for (guint i = 0; i < intervals->len; i++)
        g_ptr_array_add(parts, bt_surface_part(surface, direction, g_array_index(intervals, BtInterval, i)));
    return parts;
}

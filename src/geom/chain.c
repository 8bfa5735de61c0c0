#include "geom/chain.h"

#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/sorting.h"

BtCurve *bt_curve_over(const BtCurve *curve, BtInterval domain)
{
    g_auto(BtNewBasis) basis = bt_basis_over(&curve->basis, domain);
    return bt_curve_new(&basis, curve->points, curve->weights);
}

BtCurve *bt_curve_new_polyline(const BtVec3 *points, int count)
{
    return bt_curve_new(&(BtBasis){1, count}, points, NULL);
}

/* The pieces share the point at a joint, so each one's weights are scaled to suit the one before. */
static void append(const BtCurve *piece, GArray *points, GArray *weights, GArray *breaks)
{
    g_autoptr(GArray) own = bt_basis_breaks(&piece->basis);
    bool first = points->len == 0;
    double scale = 1, start = bt_break(own, 0)->at,
           joint = first ? start : bt_break(breaks, breaks->len - 1)->at;
    if (!first) {
        BtVec3 *end = &g_array_index(points, BtVec3, points->len - 1);
        *end = bt_vec3_lerp(*end, piece->points[0], 0.5);
        scale = g_array_index(weights, double, weights->len - 1) / bt_curve_weight(piece, 0);
    }
    for (int i = !first; i < piece->basis.count; i++) {
        double weight = scale * bt_curve_weight(piece, i);
        g_array_append_vals(points, &piece->points[i], 1);
        g_array_append_val(weights, weight);
    }
    for (guint i = !first; i < own->len; i++) {
        BtBreak knot = *bt_break(own, i);
        bt_breaks_add(breaks, joint == start ? knot.at : joint + (knot.at - start), knot.times);
    }
}

BtCurve *bt_curves_chain(const GPtrArray *curves, bool closed)
{
    int degree = 1;
    for (guint i = 0; i < curves->len; i++)
        degree = MAX(degree, ((const BtCurve *)curves->pdata[i])->basis.degree);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    g_autoptr(GArray) weights = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (guint i = 0; i < curves->len; i++) {
        g_autoptr(BtCurve) clamped = bt_curve_clamp(curves->pdata[i]);
        g_autoptr(BtCurve) raised = bt_curve_raise_degree(clamped, degree);
        append(raised, points, weights, breaks);
    }
    BtVec3 *first = &g_array_index(points, BtVec3, 0), *last = first + points->len - 1;
    if (closed)
        *first = *last = bt_vec3_lerp(*first, *last, 0.5);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(degree, false, breaks);
    return bt_curve_new(&basis, first, &g_array_index(weights, double, 0));
}

GArray *bt_domain_cut(BtInterval domain, GArray *cuts, bool closed)
{
    g_array_sort(cuts, bt_compare_numbers);
    const double *at = &g_array_index(cuts, double, 0);
    bool keeps_seam = closed && at[0] > domain.min && at[cuts->len - 1] < domain.max;

    GArray *parts = g_array_new(FALSE, FALSE, sizeof(BtInterval));
    double start = keeps_seam ? at[0] : domain.min;
    for (guint i = 0; i < cuts->len; i++) {
        if (at[i] > start)
            g_array_append_vals(parts, &(BtInterval){start, at[i]}, 1);
        start = at[i];
    }
    if (start < domain.max)
        g_array_append_vals(parts, &(BtInterval){start, domain.max + (keeps_seam ? at[0] - domain.min : 0)},
                            1);
    return parts;
}

/* A part of a curve, which if the curve is closed may run over its seam to `to`. */
static BtCurve *part_of(const BtCurve *curve, BtInterval part, double to)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    if (curve->basis.periodic || part.max <= domain.max)
        return bt_curve_part(curve, part);
    g_autoptr(GPtrArray) halves = bt_curves_new();
    g_ptr_array_add(halves, bt_curve_part(curve, (BtInterval){part.min, domain.max}));
    g_ptr_array_add(halves, bt_curve_part(curve, (BtInterval){domain.min, to}));
    return bt_curves_chain(halves, false);
}

GPtrArray *bt_curve_split(const BtCurve *curve, GArray *cuts)
{
    g_autoptr(GArray) intervals =
        bt_domain_cut(bt_basis_domain(&curve->basis), cuts, bt_curve_is_closed(curve));
    GPtrArray *parts = bt_curves_new();
    for (guint i = 0; i < intervals->len; i++)
        g_ptr_array_add(
            parts, part_of(curve, g_array_index(intervals, BtInterval, i), g_array_index(cuts, double, 0)));
    return parts;
}

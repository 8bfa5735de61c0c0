#include "geom/compatible.h"

#include "geom/band.h"
#include "geom/chain.h"
#include "geom/interpolate.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#define SAME_KNOT 1e-11
#define SAME_WEIGHT 1e-11
#define MOST_DEGREE 10

typedef struct {
    BtBreak *knot; /* among the breaks of its curve */
    int curve;
} OwnedKnot;

static int compare_knots(gconstpointer a, gconstpointer b)
{
    double first = ((const OwnedKnot *)a)->knot->at, second = ((const OwnedKnot *)b)->knot->at;
    return (first > second) - (first < second);
}

static BtCurve *standardise(const BtCurve *curve, int degree, bool periodic)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, periodic, breaks);
    g_autoptr(BtCurve) rebased =
        bt_basis_equal(&basis, &curve->basis) ? bt_curve_ref(curve) : bt_curve_rebase(curve, &basis);
    g_autoptr(BtCurve) raised = bt_curve_raise_degree(rebased, degree);
    return bt_curve_over(raised, (BtInterval){0, 1});
}

/* The breaks of all. Each curve's own are moved onto them; two of one curve are never merged. */
static GArray *merge_breaks(const GPtrArray *breaks_by_curve)
{
    g_autoptr(GArray) inner = g_array_new(FALSE, FALSE, sizeof(OwnedKnot));
    GArray *all = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    bt_breaks_add(all, 0, 1);
    for (guint c = 0; c < breaks_by_curve->len; c++) {
        const GArray *own = breaks_by_curve->pdata[c];
        bt_break(all, 0)->times = MAX(bt_break(all, 0)->times, bt_break(own, 0)->times);
        for (guint k = 1; k + 1 < own->len; k++)
            g_array_append_vals(inner, &(OwnedKnot){bt_break(own, k), c}, 1);
    }
    g_array_sort(inner, compare_knots);

    g_autofree guint *last_joined = g_new0(guint, breaks_by_curve->len);
    for (guint i = 0; i < inner->len; i++) {
        OwnedKnot each = g_array_index(inner, OwnedKnot, i);
        double gap = each.knot->at - bt_break(all, all->len - 1)->at;
        if (all->len == 1 || gap > SAME_KNOT || (gap > 0 && last_joined[each.curve] == all->len))
            bt_breaks_add(all, each.knot->at, 1);
        BtBreak *merged = bt_break(all, all->len - 1);
        merged->times = MAX(merged->times, each.knot->times);
        each.knot->at = merged->at;
        last_joined[each.curve] = all->len;
    }
    bt_breaks_add(all, 1, 1);
    return all;
}

GPtrArray *bt_curves_compatible(const GPtrArray *curves)
{
    int degree = 1;
    bool periodic = true;
    for (guint c = 0; c < curves->len; c++) {
        const BtCurve *curve = curves->pdata[c];
        degree = MAX(degree, curve->basis.degree);
        periodic = periodic && curve->basis.periodic;
    }
    g_autoptr(GPtrArray) standard = bt_curves_new();
    g_autoptr(GPtrArray) breaks = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint c = 0; c < curves->len; c++) {
        BtCurve *curve = standardise(curves->pdata[c], degree, periodic);
        g_ptr_array_add(standard, curve);
        g_ptr_array_add(breaks, bt_basis_breaks(&curve->basis));
    }
    g_autoptr(GArray) all = merge_breaks(breaks);
    g_auto(BtNewBasis) common = bt_basis_from_breaks(degree, periodic, all);

    GPtrArray *compatible = bt_curves_new();
    for (guint c = 0; c < curves->len; c++) {
        const BtCurve *curve = standard->pdata[c];
        g_auto(BtNewBasis) own = bt_basis_from_breaks(degree, periodic, breaks->pdata[c]);
        g_autoptr(BtCurve) nudged = bt_curve_new(&own, curve->points, curve->weights);
        g_ptr_array_add(compatible,
                        own.count == common.count ? bt_curve_ref(nudged) : bt_curve_rebase(nudged, &common));
    }
    return compatible;
}

bool bt_curves_weigh_the_same(const BtCurve *a, const BtCurve *b)
{
    double ratio = bt_curve_weight(a, 0) / bt_curve_weight(b, 0);
    for (int i = 1; i < a->basis.count; i++)
        if (fabs(ratio * bt_curve_weight(b, i) / bt_curve_weight(a, i) - 1) > SAME_WEIGHT)
            return false;
    return true;
}

/* Multiplies each curve above and below by those of the `denominators` that it lacks. */
static GPtrArray *multiply_out(const GPtrArray *curves, const GPtrArray *denominators, int degree)
{
    const BtBasis *old = &((const BtCurve *)curves->pdata[0])->basis;
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    for (guint k = 0; k < breaks->len; k++)
        bt_break(breaks, k)->times += degree - old->degree;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(degree, old->periodic, breaks);

    g_autofree double *sites = bt_basis_sites(&basis);
    g_autofree BtVec3 *values = g_new0(BtVec3, basis.count);
    for (int i = 0; i < basis.count; i++) {
        values[i].x = 1;
        for (guint d = 0; d < denominators->len; d++) {
            const BtCurve *other = denominators->pdata[d];
            values[i].x *= bt_basis_weight_at(old, other->weights, sites[i]) / bt_curve_weight(other, 0);
        }
    }
    g_autofree BtVec3 *solved = bt_band_interpolate(&basis, sites, values);
    g_autofree double *weights = g_new0(double, basis.count);
    for (int i = 0; i < basis.count; i++) {
        weights[i] = solved[i].x;
        if (!(weights[i] > 0))
            return NULL;
    }
    GPtrArray *alike = bt_curves_new();
    for (guint c = 0; c < curves->len; c++) {
        for (int i = 0; i < basis.count; i++)
            values[i] = bt_curve_point(curves->pdata[c], sites[i]);
        g_ptr_array_add(alike, bt_curve_with_values(&basis, weights, sites, values));
    }
    return alike;
}

static gboolean weighs_the_same(gconstpointer a, gconstpointer b)
{
    return bt_curves_weigh_the_same(a, b);
}

GPtrArray *bt_curves_weighed_alike(const GPtrArray *curves)
{
    g_autoptr(GPtrArray) compatible = bt_curves_compatible(curves);
    g_autoptr(GPtrArray) denominators = g_ptr_array_new();
    int degrees[BT_MAX_DEGREE + 1] = {0}; /* by denominator */
    int of_denominators = 0, beyond = 0;
    bool same = true;
    for (guint c = 0; c < curves->len && of_denominators <= BT_MAX_DEGREE; c++) {
        BtCurve *curve = compatible->pdata[c];
        int degree = ((const BtCurve *)curves->pdata[c])->basis.degree;
        guint known = 0;
        same = same && bt_curves_weigh_the_same(curve, compatible->pdata[0]);
        if (bt_curves_weigh_the_same(curve, &(BtCurve){curve->basis})) {
            beyond = MAX(beyond, degree);
        } else if (!g_ptr_array_find_with_equal_func(denominators, curve, weighs_the_same, &known)) {
            degrees[denominators->len] = degree;
            g_ptr_array_add(denominators, curve);
            of_denominators += degree;
        } else {
            beyond = MAX(beyond, degree - degrees[known]);
        }
    }
    GPtrArray *alike = !same && of_denominators + beyond <= MOST_DEGREE
                           ? multiply_out(compatible, denominators, of_denominators + beyond)
                           : NULL;
    return alike ? alike : g_steal_pointer(&compatible);
}

#include "geom/interpolate.h"

#include "geom/band.h"
#include "geom/chain.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

/* Points nearer than this part of their spread are the same. */
#define SAME 1e-10

double *bt_basis_sites(const BtBasis *basis)
{
    double *sites = g_new0(double, basis->count);
    for (int i = 0; i < basis->count; i++)
        sites[i] = bt_basis_confine(basis, bt_basis_point_parameter(basis, i));
    return sites;
}

double bt_basis_weight_at(const BtBasis *basis, const double *weights, double t)
{
    if (!weights)
        return 1;
    double shares[BT_MAX_DEGREE + 1], weight = 0;
    int span = bt_basis_find_span(basis, t);
    bt_basis_evaluate(basis, span, t, 0, shares);
    for (int i = 0; i <= basis->degree; i++)
        weight += shares[i] * weights[bt_basis_point_of(basis, span - basis->degree + i)];
    return weight;
}

BtCurve *bt_curve_with_values(const BtBasis *basis, const double *weights, const double *sites,
                              const BtVec3 *values)
{
    g_autofree BtVec3 *weighted = g_new0(BtVec3, basis->count);
    for (int i = 0; i < basis->count; i++)
        weighted[i] =
            bt_vec3_scale(bt_vec3_sub(values[i], values[0]), bt_basis_weight_at(basis, weights, sites[i]));
    g_autofree BtVec3 *points = bt_band_interpolate(basis, sites, weighted);
    for (int i = 0; i < basis->count; i++)
        points[i] = bt_basis_pins_point(basis, i)
                        ? values[i]
                        : bt_vec3_add_scaled(values[0], points[i], weights ? 1 / weights[i] : 1);
    return bt_curve_new(basis, points, weights);
}

/* An odd degree has its knots at the sites, an even one half way between. An open curve has none near its
 * ends, so that it has as many points as sites. */
static BtNewBasis choose_basis(const double *sites, int count, int degree, bool closed)
{
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    int between = degree % 2 == 0, margin = closed ? 0 : (degree + 1) / 2;
    if (!closed)
        bt_breaks_add(breaks, 0, 1);
    for (int i = margin; i < (closed ? count : count - margin - between); i++)
        bt_breaks_add(breaks, (sites[i] + sites[i + between]) / 2, 1);
    bt_breaks_add(breaks, bt_break(breaks, 0)->at + 1, 1);
    return bt_basis_from_breaks(degree, closed, breaks);
}

BtCurve *bt_curve_through(const BtVec3 *points, const double *sites, int count, int degree, bool closed)
{
    g_auto(BtNewBasis) basis = choose_basis(sites, count, MIN(degree, count - !closed), closed);
    if (bt_basis_domain(&basis).min == 0)
        return bt_curve_with_values(&basis, NULL, sites, points);

    /* The domain starts after the first site, so the first point is met at the last. */
    g_autofree double *later = g_memdup2(sites, count * sizeof *sites);
    later[0] = 1;
    g_autoptr(BtCurve) curve = bt_curve_with_values(&basis, NULL, later, points);
    g_autoptr(BtCurve) turned = bt_curve_move_seam(curve, 1);
    return bt_curve_over(turned, (BtInterval){0, 1});
}

/* Lists the distinct points with their sites. A closed run ends with its first point again. */
static void list_stations(const BtVec3 *points, int count, bool closed, BtSpacing spacing, double *parameters,
                          GArray *distinct, GArray *sites)
{
    double same = SAME * bt_box_size(bt_box_of_points(points, count)), at = 0;
    BtVec3 last = points[0];
    g_array_append_val(distinct, last);
    g_array_append_val(sites, at);
    for (int i = 0; i < count + closed; i++) {
        BtVec3 point = points[i < count ? i : 0];
        double step = bt_vec3_distance(last, point);
        if (step > same) {
            last = point;
            at += spacing == BT_SPACING_CHORD ? step : sqrt(step);
            g_array_append_val(distinct, last);
            g_array_append_val(sites, at);
        }
        if (parameters && i < count)
            parameters[i] = at;
    }
    for (guint i = 0; i < sites->len; i++)
        g_array_index(sites, double, i) /= at;
    for (int i = 0; parameters && i < count; i++)
        parameters[i] /= at;
}

BtCurve *bt_curve_interpolate(const BtVec3 *points, int count, int degree, bool closed, BtSpacing spacing,
                              double *parameters, GError **error)
{
    g_autoptr(GArray) distinct = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(double));
    if (count > 0)
        list_stations(points, count, closed, spacing, parameters, distinct, sites);
    int n_distinct = (int)distinct->len - closed;
    if (n_distinct < 2 + closed) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                            closed ? _("a closed curve needs at least 3 different points")
                                   : _("a curve needs at least 2 different points"));
        return NULL;
    }
    return bt_curve_through(&g_array_index(distinct, BtVec3, 0), &g_array_index(sites, double, 0), n_distinct,
                            degree, closed);
}

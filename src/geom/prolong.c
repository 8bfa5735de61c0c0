#include "geom/prolong.h"

#include <string.h>

/* The polar form of a span's polynomial, measured from `origin`. */
static BtVec4 blossom(const BtCurve *curve, int span, const double *at, BtVec3 origin)
{
    int degree = curve->basis.degree, first = span - degree;
    const double *knots = curve->basis.knots;
    BtVec4 row[BT_MAX_DEGREE + 1] = {0};
    for (int i = 0; i <= degree; i++)
        row[i] =
            bt_vec4_weigh(bt_vec3_sub(curve->points[first + i], origin), bt_curve_weight(curve, first + i));
    for (int level = 1; level <= degree; level++) {
        for (int i = degree; i >= level; i--) {
            double low = knots[first + i], high = knots[span + 1 + i - level];
            row[i] = bt_vec4_lerp(row[i - 1], row[i], (at[level - 1] - low) / (high - low));
        }
    }
    return row[degree];
}

/* Gives the new spans this width, and the last old span the points that keep it as it was. False if one of
 * them flies farther than `reach` from the end, or nearly loses its weight. */
static bool unclamp(const BtCurve *curve, const BtBasis *basis, double step, double reach, BtVec3 *points,
                    double *weights)
{
    double end = bt_basis_domain(&curve->basis).max, *knots = (double *)basis->knots;
    int span = bt_basis_find_span(&curve->basis, end), added = basis->count - span - 1;
    for (int i = span + 1; i < bt_basis_n_knots(basis); i++)
        knots[i] = end + step * MIN(i - span - 1, added);

    BtVec3 origin = bt_curve_point(curve, end);
    bool tame = true;
    for (int i = span - basis->degree + 2; i <= span; i++) {
        BtVec4 point = blossom(curve, span, knots + i + 1, origin);
        points[i] = bt_vec3_add(origin, bt_vec4_project(point));
        weights[i] = curve->weights ? point.w : 1;
        tame = tame && weights[i] > bt_curve_weight(curve, i) / 4 &&
               bt_vec3_distance(points[i], curve->points[i]) <= reach;
    }
    return tame;
}

BtCurve *bt_curve_prolong(const BtCurve *curve, const BtVec3 *points, int count)
{
    g_assert(!curve->basis.periodic && count > 0);
    int span = bt_basis_find_span(&curve->basis, bt_basis_domain(&curve->basis).max), kept = span + 1;
    BtBasis basis = {.degree = curve->basis.degree, .count = kept + count};
    g_autofree double *knots = g_new(double, bt_basis_n_knots(&basis));
    g_autofree double *weights = g_new(double, basis.count);
    g_autofree BtVec3 *all = g_new(BtVec3, basis.count);
    memcpy(knots, curve->basis.knots, kept * sizeof *knots);
    memcpy(all, curve->points, kept * sizeof *all);
    memcpy(all + kept, points, count * sizeof *all);
    for (int i = 0; i < basis.count; i++)
        weights[i] = bt_curve_weight(curve, MIN(i, span));
    basis.knots = knots;

    /* Spans as wide as the last, unless running on so far would overshoot the first new point. */
    double step = bt_interval_width(bt_basis_span_interval(&curve->basis, span));
    double reach = 0.6 * bt_vec3_distance(curve->points[span], points[0]);
    for (int tries = 0; !unclamp(curve, &basis, step, reach, all, weights) && tries < 60; tries++)
        step *= 0.75;
    for (int i = 0; i < basis.count; i++)
        if (!(weights[i] > 0))
            return NULL;
    return bt_curve_new(&basis, all, curve->weights ? weights : NULL);
}

bool bt_curve_ends_clamped(const BtCurve *curve)
{
    const BtBasis *basis = &curve->basis;
    const double *end = basis->knots + basis->count;
    return !basis->periodic && end[-1] < end[0] && end[0] == end[basis->degree - 1];
}

BtCurve *bt_curve_append(const BtCurve *curve, const BtCurve *tail)
{
    int degree = curve->basis.degree, kept = curve->basis.count;
    g_assert(bt_curve_ends_clamped(curve) && tail->basis.degree == degree && !tail->weights);
    BtBasis basis = {.degree = degree, .count = kept + tail->basis.count - 1};
    g_autofree double *knots = g_new(double, bt_basis_n_knots(&basis));
    g_autofree double *weights = g_new(double, basis.count);
    g_autofree BtVec3 *points = g_new(BtVec3, basis.count);
    for (int i = 0; i < basis.count; i++) {
        points[i] = i < kept ? curve->points[i] : tail->points[i - kept + 1];
        weights[i] = bt_curve_weight(curve, MIN(i, kept - 1));
    }
    double end = bt_basis_domain(&curve->basis).max, start = bt_basis_domain(&tail->basis).min;
    for (int i = 0; i < bt_basis_n_knots(&basis); i++)
        knots[i] =
            i < kept + degree ? curve->basis.knots[i] : end + (tail->basis.knots[i - kept + 1] - start);
    basis.knots = knots;
    return bt_curve_new(&basis, points, curve->weights ? weights : NULL);
}

BtCurve *bt_curve_new_pieces(int degree, const BtVec3 *points, int count)
{
    g_assert(count > 1 && (count - 1) % degree == 0);
    BtBasis basis = {.degree = degree, .count = count};
    g_autofree double *knots = g_new(double, bt_basis_n_knots(&basis));
    for (int i = 0; i < bt_basis_n_knots(&basis); i++) {
        int node = CLAMP(i - 1, 0, count - 1) / degree;
        knots[i] = node;
    }
    basis.knots = knots;
    return bt_curve_new(&basis, points, NULL);
}

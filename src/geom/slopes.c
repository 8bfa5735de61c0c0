#include "geom/slopes.h"

#define INLINE G_ALWAYS_INLINE static inline
#define MAX_TERMS (BT_MAX_DEGREE + 1)

/* Every processor has vectors this wide, so a call needs no choice of instructions. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double))));

typedef struct {
    Pair xy, zw;
} Weighted;

/* As bt_basis_evaluate(). Returns the index of the largest value. */
INLINE int evaluate_basis(const BtSite *site, BtDirection direction, int degree, double *values,
                          double *slopes)
{
    double t = site->at[direction];
    values[0] = 1;
    if (slopes)
        slopes[0] = 0;
#pragma GCC unroll 3
    for (int n = 1; n <= degree; n++) {
        const double *knots = site->net->basis[direction].knots + site->span[direction] - n + 1;
        double carried = 0, carried_slope = 0;
#pragma GCC unroll 3
        for (int i = 0; i < n; i++) {
            double start = knots[i], end = knots[i + n];
            if (slopes && n == degree) {
                double slope = values[i] * n / (end - start);
                slopes[i] = carried_slope - slope;
                slopes[n] = carried_slope = slope;
            }
            Pair shares = values[i] * ((Pair){end - t, t - start} / (end - start));
            values[i] = i > 0 ? carried + shares[0] : shares[0];
            carried = shares[1];
        }
        values[n] = carried;
    }
    int largest = 0;
    double most = values[0];
#pragma GCC unroll 3
    for (int i = 1; i <= degree; i++) {
        largest += (values[i] > most) * (i - largest);
        most = MAX(most, values[i]);
    }
    return largest;
}

INLINE Weighted accumulate(Weighted sum, int index, Weighted term, double share)
{
    return index == 0 ? (Weighted){term.xy * share, term.zw * share}
                      : (Weighted){sum.xy + term.xy * share, sum.zw + term.zw * share};
}

INLINE BtVec3 divide(Weighted sum, double weight)
{
    Pair xy = sum.xy / weight;
    return (BtVec3){xy[0], xy[1], sum.zw[0] / weight};
}

/* Offsets are from the control point of most influence, as in bt_site_derivatives(). `slopes` may be NULL. */
INLINE BtVec3 evaluate(const BtSite *site, int p, int q, bool wraps, BtVec3 *slopes)
{
    const BtSurface *net = site->net;
    double in_u[MAX_TERMS], in_v[MAX_TERMS], by_u[MAX_TERMS], by_v[MAX_TERMS];
    int nearest_row = evaluate_basis(site, BT_U, p, in_u, slopes ? by_u : NULL),
        nearest_column = evaluate_basis(site, BT_V, q, in_v, slopes ? by_v : NULL);
    int first_row = site->span[BT_U] - p, first_column = site->span[BT_V] - q,
        stride = net->basis[BT_V].count;
    BtVec3 origin = net->points[wraps ? bt_net_span_index(net, site->span, nearest_row, nearest_column)
                                      : (first_row + nearest_row) * stride + first_column + nearest_column];

    Weighted value = {{0}}, along_u = {{0}}, along_v = {{0}};
#pragma GCC unroll 4
    for (int i = 0; i <= p; i++) {
        size_t row_start =
            (wraps ? bt_basis_point_of(&net->basis[BT_U], first_row + i) : first_row + i) * stride;
        Weighted row = {{0}}, row_slope = {{0}};
#pragma GCC unroll 4
        for (int j = 0; j <= q; j++) {
            size_t index = row_start + (wraps ? bt_basis_point_of(&net->basis[BT_V], first_column + j)
                                              : first_column + j);
            const BtVec3 *point = &net->points[index];
            Weighted offset = {(Pair){point->x, point->y} - (Pair){origin.x, origin.y},
                               (Pair){point->z, 0} - (Pair){origin.z, -1}};
            if (net->weights)
                offset = (Weighted){offset.xy * net->weights[index], offset.zw * net->weights[index]};
            row = accumulate(row, j, offset, in_v[j]);
            if (slopes)
                row_slope = accumulate(row_slope, j, offset, by_v[j]);
        }
        value = accumulate(value, i, row, in_u[i]);
        if (slopes) {
            along_u = accumulate(along_u, i, row, by_u[i]);
            along_v = accumulate(along_v, i, row_slope, in_u[i]);
        }
    }

    double weight = net->weights ? value.zw[1] : 1;
    BtVec3 offset = divide(value, weight);
    if (slopes) {
        Weighted back = {{offset.x, offset.y}, {offset.z}};
        slopes[BT_U] = divide(accumulate(along_u, 1, back, net->weights ? -along_u.zw[1] : 0), weight);
        slopes[BT_V] = divide(accumulate(along_v, 1, back, net->weights ? -along_v.zw[1] : 0), weight);
    }
    return bt_vec3_add(offset, origin);
}

INLINE BtVec3 evaluate_by_degree_in_v(const BtSite *site, int p, BtVec3 *slopes)
{
    switch (site->net->basis[BT_V].degree) {
    case 0:
        return evaluate(site, p, 0, false, slopes);
    case 1:
        return evaluate(site, p, 1, false, slopes);
    case 2:
        return evaluate(site, p, 2, false, slopes);
    case 3:
        return evaluate(site, p, 3, false, slopes);
    default:
        return evaluate(site, p, site->net->basis[BT_V].degree, false, slopes);
    }
}

/* The low degrees get copies with their loops unrolled. */
INLINE BtVec3 evaluate_by_degree(const BtSite *site, BtVec3 *slopes)
{
    const BtBasis *u = &site->net->basis[BT_U], *v = &site->net->basis[BT_V];
    if (site->span[BT_U] >= u->count || site->span[BT_V] >= v->count)
        return evaluate(site, u->degree, v->degree, true, slopes);
    switch (u->degree) {
    case 1:
        return evaluate_by_degree_in_v(site, 1, slopes);
    case 2:
        return evaluate_by_degree_in_v(site, 2, slopes);
    case 3:
        return evaluate_by_degree_in_v(site, 3, slopes);
    default:
        return evaluate_by_degree_in_v(site, u->degree, slopes);
    }
}

BtVec3 bt_site_point(const BtSite *site)
{
    return evaluate_by_degree(site, NULL);
}

BtVec3 bt_site_slopes(const BtSite *site, BtVec3 slopes[2])
{
    BtVec3 own[2], point = evaluate_by_degree(site, own);
    slopes[BT_U] = own[BT_U];
    slopes[BT_V] = own[BT_V];
    return point;
}

#include "geom/net.h"

#include <float.h>
#include <string.h>

BtSurface bt_curve_as_strip(const BtCurve *curve)
{
    static const double unit[] = {0, 1};
    return (BtSurface){
        {curve->basis, {.count = 1, .knots = unit}}, curve->points, curve->weights, curve->hull};
}

BtCurve *bt_curve_from_strip(const BtSurface *strip)
{
    return bt_curve_new(&strip->basis[BT_U], strip->points, strip->weights);
}

BtSurface *bt_strip_new(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return bt_surface_new(strip.basis, strip.points, strip.weights);
}

BtCurve *bt_net_row(const BtSurface *net, BtDirection direction, int across)
{
    const BtBasis *basis = &net->basis[direction];
    g_autofree BtVec3 *points = g_new(BtVec3, basis->count);
    g_autofree double *weights = g_new(double, basis->count);
    for (int along = 0; along < basis->count; along++) {
        int index = bt_net_index(net->basis, direction, along, across);
        points[along] = net->points[index];
        weights[along] = bt_net_weight(net, index);
    }
    return bt_curve_new(basis, points, weights);
}

BtSurface *bt_net_with_rows(const BtSurface *net, BtDirection direction, const GPtrArray *rows)
{
    BtBasis basis[2] = {net->basis[BT_U], net->basis[BT_V]};
    basis[direction] = ((const BtCurve *)rows->pdata[0])->basis;
    int n_points = basis[BT_U].count * basis[BT_V].count;
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    g_autofree double *weights = g_new(double, n_points);
    for (int across = 0; across < (int)rows->len; across++) {
        const BtCurve *row = rows->pdata[across];
        for (int along = 0; along < row->basis.count; along++) {
            int index = bt_net_index(basis, direction, along, across);
            points[index] = row->points[along];
            weights[index] = bt_curve_weight(row, along);
        }
    }
    return bt_surface_new(basis, points, weights);
}

GPtrArray *bt_curves_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)bt_curve_unref);
}

double bt_net_noise(const BtSurface *net)
{
    double size = bt_box_size(net->hull);
    return 4 * DBL_EPSILON * bt_vec3_length(net->hull.min) + 1e-12 * size;
}

BtVec3 bt_net_blend(const BtSurface *net, BtDirection direction, int first, int across, const double *shares,
                    int n, double *weight)
{
    int largest = bt_index_of_largest(shares, n);
    BtVec3 origin = net->points[bt_net_index(net->basis, direction, first + largest, across)];

    BtVec4 sum = {0};
    for (int i = 0; i < n; i++) {
        int index = bt_net_index(net->basis, direction, first + i, across);
        sum = bt_vec4_add_scaled(sum, bt_net_offset(net, index, origin), shares[i]);
    }
    *weight = sum.w;
    return bt_vec3_add(origin, bt_vec4_project(sum));
}

void bt_net_section(const BtSurface *net, BtDirection fixed, double at, int first, int n, BtVec3 *points,
                    double *weights)
{
    const BtBasis *across = &net->basis[fixed];
    double t = bt_basis_confine(across, at), shares[BT_MAX_DEGREE + 1];
    int span = bt_basis_find_span(across, t);
    bt_basis_evaluate(across, span, t, 0, shares);
    for (int i = 0; i < n; i++)
        points[i] = bt_net_blend(net, fixed, span - across->degree, first + i, shares, across->degree + 1,
                                 &weights[i]);
}

static bool is_rational(const BtSurface *net)
{
    for (int i = 0; net->weights && i < bt_surface_n_points(net); i++)
        if (net->weights[i] != 1)
            return true;
    return false;
}

size_t bt_net_storage_size(const BtSurface *net)
{
    size_t n_knots = bt_basis_n_knots(&net->basis[BT_U]) + bt_basis_n_knots(&net->basis[BT_V]);
    size_t point_size = sizeof(BtVec3) + (is_rational(net) ? sizeof(double) : 0);
    return n_knots * sizeof(double) + bt_surface_n_points(net) * point_size;
}

void bt_net_store(BtSurface *net, double *storage)
{
    for (int d = 0; d < 2; d++) {
        BtBasis *basis = &net->basis[d];
        if (basis->knots)
            memcpy(storage, basis->knots, bt_basis_n_knots(basis) * sizeof(double));
        else
            bt_basis_default_knots(basis, storage);
        basis->knots = storage;
        storage += bt_basis_n_knots(basis);
    }
    int n_points = bt_surface_n_points(net);
    net->points = memcpy(storage, net->points, n_points * sizeof(BtVec3));
    storage += 3 * n_points;
    net->weights = is_rational(net) ? memcpy(storage, net->weights, n_points * sizeof(double)) : NULL;
    net->hull = bt_box_of_points(net->points, n_points);
}

BtBox bt_net_hull_of_spans(const BtSurface *net, const int first[2], const int last[2])
{
    const BtBasis *u = &net->basis[BT_U], *v = &net->basis[BT_V];
    BtBox hull = bt_box_empty();
    for (int i = first[BT_U] - u->degree; i <= last[BT_U]; i++) {
        const BtVec3 *row = net->points + bt_basis_point_of(u, i) * v->count;
        int j = first[BT_V] - v->degree;
        for (; j <= MIN(last[BT_V], v->count - 1); j++)
            hull = bt_box_add(hull, row[j]);
        for (; j <= last[BT_V]; j++)
            hull = bt_box_add(hull, row[j % v->count]);
    }
    return hull;
}

BtSpan *bt_net_spans(const BtSurface *net, int *n_spans)
{
    int n_u, n_v;
    g_autofree int *u_spans = bt_basis_spans(&net->basis[BT_U], &n_u);
    g_autofree int *v_spans = bt_basis_spans(&net->basis[BT_V], &n_v);
    *n_spans = n_u * n_v;
    BtSpan *spans = g_new(BtSpan, *n_spans);
    for (int k = 0; k < *n_spans; k++) {
        const int span[] = {u_spans[k / n_v], v_spans[k % n_v]};
        spans[k] = (BtSpan){{span[BT_U], span[BT_V]}, bt_net_hull_of_spans(net, span, span)};
    }
    return spans;
}

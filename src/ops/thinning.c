#include "ops/thinning.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"

static int count_dropped(const bool *dropped, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += dropped[i];
    return total;
}

/* Flags an inner knot for each dropped point, as near as can be to the middle of that point's reach. */
static bool *choose_knots(const BtBasis *basis, const bool *dropped)
{
    bool *chosen = g_new0(bool, bt_basis_n_knots(basis));
    int next = basis->degree + 1, end = bt_basis_n_functions(basis);
    int wanted = MIN(count_dropped(dropped, basis->count), end - next);
    for (int i = 0; i < basis->count && wanted > 0; i++) {
        if (!dropped[i])
            continue;
        int knot = CLAMP(i + (basis->degree + 1) / 2, next, end - wanted);
        chosen[knot] = true;
        next = knot + 1;
        wanted--;
    }
    return chosen;
}

/* Returns the knots that `thinned` points to: NULL where the basis had the default ones. */
static double *thin_basis(const BtBasis *basis, const bool *dropped, BtBasis *thinned)
{
    int count = basis->count - count_dropped(dropped, basis->count);
    int degree = count == basis->count ? basis->degree : MIN(basis->degree, count - 1);
    *thinned = (BtBasis){degree, count, basis->periodic, NULL};
    if (bt_basis_has_default_knots(basis))
        return NULL;

    g_autofree bool *chosen = choose_knots(basis, dropped);
    double *knots = g_new0(double, bt_basis_n_knots(basis));
    int margin = basis->degree - degree, kept = 0;
    for (int k = margin; k < bt_basis_n_knots(basis) - margin; k++)
        if (!chosen[k])
            knots[kept++] = basis->knots[k];
    if (basis->periodic && count < basis->count) {
        double period = knots[degree + count] - knots[degree];
        for (int k = 1; k <= degree; k++) {
            knots[degree - k] = knots[degree + count - k] - period;
            knots[degree + count + k] = knots[degree + k] + period;
        }
    }
    thinned->knots = knots;
    return knots;
}

typedef struct {
    BtVec3 *points;
    double *weights;
} Net;

static void net_clear(Net *net)
{
    g_free(net->points);
    g_free(net->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Net, net_clear)

static Net thin_net(const BtVec3 *points, const double *weights, const bool *dropped, int count)
{
    Net net = {g_new(BtVec3, count), weights ? g_new(double, count) : NULL};
    for (int i = 0, kept = 0; i < count; i++) {
        if (dropped[i])
            continue;
        if (weights)
            net.weights[kept] = weights[i];
        net.points[kept++] = points[i];
    }
    return net;
}

BtCurve *bt_curve_without(const BtCurve *curve, const bool *dropped, GError **error)
{
    BtBasis basis;
    G_GNUC_UNUSED g_autofree double *knots = thin_basis(&curve->basis, dropped, &basis);
    if (!bt_basis_check(&basis, bt_basis_n_knots(&basis), error))
        return NULL;
    g_auto(Net) net = thin_net(curve->points, curve->weights, dropped, curve->basis.count);
    return bt_curve_new(&basis, net.points, net.weights);
}

/* Flags the rows and the columns that are dropped whole. False if any other point is dropped. */
static bool find_lines(const bool *dropped, int n_rows, int n_columns, bool *rows, bool *columns)
{
    memset(rows, true, n_rows);
    memset(columns, true, n_columns);
    for (int i = 0; i < n_rows * n_columns; i++)
        if (!dropped[i])
            rows[i / n_columns] = columns[i % n_columns] = false;
    for (int i = 0; i < n_rows * n_columns; i++)
        if (dropped[i] && !rows[i / n_columns] && !columns[i % n_columns])
            return false;
    return true;
}

static bool check_lines(const BtSurface *surface, const bool *dropped, bool *rows, bool *columns,
                        GError **error)
{
    int n_rows = surface->basis[BT_U].count, n_columns = surface->basis[BT_V].count;
    if (!find_lines(dropped, n_rows, n_columns, rows, columns))
        return bt_fail(error,
                       _("a surface loses points only in whole rows or columns; select all the points of "
                         "a row or column"));
    if (n_rows - count_dropped(rows, n_rows) < 2 || n_columns - count_dropped(columns, n_columns) < 2)
        return bt_fail(error,
                       _("a surface needs two rows and two columns; select fewer points, or all of them "
                         "to delete it"));
    return true;
}

BtSurface *bt_surface_without(const BtSurface *surface, const bool *dropped, GError **error)
{
    g_autofree bool *rows = g_new(bool, surface->basis[BT_U].count);
    g_autofree bool *columns = g_new(bool, surface->basis[BT_V].count);
    if (!check_lines(surface, dropped, rows, columns, error))
        return NULL;

    BtBasis basis[2];
    G_GNUC_UNUSED g_autofree double *u_knots = thin_basis(&surface->basis[BT_U], rows, &basis[BT_U]);
    G_GNUC_UNUSED g_autofree double *v_knots = thin_basis(&surface->basis[BT_V], columns, &basis[BT_V]);
    if (!bt_surface_check(basis, (int[]){bt_basis_n_knots(&basis[BT_U]), bt_basis_n_knots(&basis[BT_V])},
                          NULL, error))
        return NULL;
    g_auto(Net) net = thin_net(surface->points, surface->weights, dropped, bt_surface_n_points(surface));
    return bt_surface_new(basis, net.points, net.weights);
}

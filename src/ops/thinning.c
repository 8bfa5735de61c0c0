#include "ops/thinning.h"

#include <glib/gi18n-lib.h>

#include "geom/coarsen.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"

static int count_dropped(const bool *dropped, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += dropped[i];
    return total;
}

/* Flags a knot for each dropped point, as near as can be to the middle of that point's reach. The inner
 * knots may run out. */
static void choose_knots(const BtBasis *basis, const bool *dropped, bool *chosen)
{
    int next = basis->degree + 1, end = bt_basis_n_functions(basis), middle = (basis->degree + 1) / 2;
    int total = count_dropped(dropped, basis->count);
    if (basis->periodic) {
        for (int i = 0; i < basis->count; i++)
            chosen[basis->degree + (i + middle + basis->degree * (basis->count - 1)) % basis->count] =
                dropped[i];
        return;
    }
    total = MIN(total, end - next);
    for (int i = 0, wanted = total; i < basis->count && wanted > 0; i++) {
        if (!dropped[i])
            continue;
        int knot = CLAMP(i + middle, next, end - wanted);
        chosen[knot] = true;
        next = knot + 1;
        wanted--;
    }
}

/* The curve on the points from `first` to `last` alone, over the same domain. */
static BtCurve *shortened(const BtCurve *curve, int first, int last)
{
    const BtBasis *old = &curve->basis;
    int count = last - first + 1, degree = MIN(old->degree, count - 1);
    const double *weights = curve->weights ? curve->weights + first : NULL;
    if (bt_basis_has_default_knots(old))
        return bt_curve_new(&(BtBasis){degree, count}, curve->points + first, weights);

    BtBasis basis = {degree, count};
    g_autofree double *knots = g_new0(double, bt_basis_n_knots(&basis));
    BtInterval domain = bt_basis_domain(old);
    for (int k = 0; k < bt_basis_n_knots(&basis); k++) {
        double end = k <= degree ? domain.min : domain.max;
        knots[k] = k <= degree || k >= count ? end : old->knots[first + k];
    }
    basis.knots = knots;
    return bt_curve_new(&basis, curve->points + first, weights);
}

static BtCurve *without_inner_points(const BtCurve *curve, const bool *dropped)
{
    g_autofree bool *chosen = g_new0(bool, bt_basis_n_knots(&curve->basis));
    int count = curve->basis.count - count_dropped(dropped, curve->basis.count);
    if (count == curve->basis.count)
        return bt_curve_ref(curve);
    choose_knots(&curve->basis, dropped, chosen);
    g_autoptr(BtCurve) thinned = bt_curve_drop_knots(curve, chosen, curve);
    if (count <= curve->basis.degree) {
        g_autoptr(BtCurve) before = thinned;
        thinned = bt_curve_with_few_points(before, count);
    }
    g_auto(BtNewBasis) basis = bt_basis_over(&thinned->basis, bt_basis_domain(&curve->basis));
    return bt_curve_new(&basis, thinned->points, thinned->weights);
}

BtCurve *bt_curve_without(const BtCurve *curve, const bool *dropped, G_GNUC_UNUSED GError **error)
{
    int first = 0, last = curve->basis.count - 1;
    while (!curve->basis.periodic && dropped[first])
        first++;
    while (!curve->basis.periodic && dropped[last])
        last--;
    g_autoptr(BtCurve) rest =
        last - first + 1 < curve->basis.count ? shortened(curve, first, last) : bt_curve_ref(curve);
    return without_inner_points(rest, dropped + first);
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

static BtSurface *without_lines(const BtSurface *surface, BtDirection direction, const bool *dropped)
{
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int across = 0; across < surface->basis[bt_direction_other(direction)].count; across++) {
        g_autoptr(BtCurve) row = bt_net_row(surface, direction, across);
        g_ptr_array_add(rows, bt_curve_without(row, dropped, NULL));
    }
    return bt_net_with_rows(surface, direction, rows);
}

/* Without an end row, the rest is spread over the whole domain. */
static bool drops_an_end(const BtBasis *basis, const bool *dropped)
{
    return !basis->periodic && (dropped[0] || dropped[basis->count - 1]);
}

/* Without its seam's knot, a loop starts elsewhere. */
static bool drops_the_seam(const BtBasis *basis, const bool *dropped)
{
    g_autofree bool *chosen = g_new0(bool, bt_basis_n_knots(basis));
    choose_knots(basis, dropped, chosen);
    return basis->periodic && chosen[basis->degree];
}

static bool check_trim(const BtBasis *basis, const bool *dropped, GError **error)
{
    return !(drops_an_end(basis, dropped) || drops_the_seam(basis, dropped)) ||
           bt_fail(error, _("it is trimmed, so it needs the rows at its ends and seam; untrim it first"));
}

BtSurface *bt_surface_without(BtFace face, const bool *dropped, GError **error)
{
    const BtSurface *surface = face.surface;
    g_autofree bool *rows = g_new(bool, surface->basis[BT_U].count);
    g_autofree bool *columns = g_new(bool, surface->basis[BT_V].count);
    if (!check_lines(surface, dropped, rows, columns, error))
        return NULL;
    if (face.trim && !(check_trim(&surface->basis[BT_U], rows, error) &&
                       check_trim(&surface->basis[BT_V], columns, error)))
        return NULL;

    g_autoptr(BtSurface) fewer_rows = without_lines(surface, BT_U, rows);
    return without_lines(fewer_rows, BT_V, columns);
}

#include "formats/raw-spline.h"

#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

/* As parts of the knots' range, and of the spline's size. */
#define SAME_KNOT 1e-11
#define FALLING_KNOT 1e-7
#define SAME_END 1e-7
#define SAME_POINT 1e-9
#define BREAK 1e-5

/* A row of the net, across one direction, that is kept. */
typedef struct {
    int index;
    double scale; /* of its weights */
} Row;

BtRawSpline bt_raw_spline_new(void)
{
    return (BtRawSpline){
        .count = {0, 1},
        .knots = {g_array_new(FALSE, FALSE, sizeof(double)), g_array_new(FALSE, FALSE, sizeof(double))},
        .points = g_array_new(FALSE, FALSE, sizeof(BtVec3)),
        .weights = g_array_new(FALSE, FALSE, sizeof(double))};
}

void bt_raw_spline_clear(BtRawSpline *raw)
{
    g_array_unref(raw->knots[BT_U]);
    g_array_unref(raw->knots[BT_V]);
    g_array_unref(raw->points);
    g_array_unref(raw->weights);
}

void bt_raw_spline_set_pieces(BtRawSpline *raw, BtDirection direction, const double *breaks, int count)
{
    int degree = CLAMP(raw->degree[direction], 1, BT_MAX_DEGREE);
    g_array_set_size(raw->knots[direction], 0);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < degree + (i == 0 || i == count - 1); k++)
            g_array_append_vals(raw->knots[direction], &breaks[i], 1);
    raw->count[direction] = (count - 1) * degree + 1;
}

static int index_of(const BtRawSpline *raw, BtDirection d, int along, int across)
{
    return d == BT_U ? across * raw->count[BT_U] + along : along * raw->count[BT_U] + across;
}

static double weight_at(const BtRawSpline *raw, int index)
{
    return raw->weights->len > 0 ? g_array_index(raw->weights, double, index) : 1;
}

static double row_distance(const BtRawSpline *raw, BtDirection d, int a, int b)
{
    const BtVec3 *points = (const BtVec3 *)raw->points->data;
    double distance = 0;
    for (int k = 0; k < raw->count[!d]; k++)
        distance =
            fmax(distance, bt_vec3_distance(points[index_of(raw, d, a, k)], points[index_of(raw, d, b, k)]));
    return distance;
}

static bool check_counts(BtRawSpline *raw, int n_directions, GError **error)
{
    for (int d = 0; d < n_directions; d++) {
        BtBasis basis = {raw->degree[d], raw->count[d]};
        if (!bt_basis_check(&basis, 0, error))
            return false;
        if ((int)raw->knots[d]->len != bt_basis_n_knots(&basis))
            return bt_fail(error, _("the number of knots does not suit the points and the degree"));
    }
    if ((gint64)raw->count[BT_U] * raw->count[BT_V] != raw->points->len ||
        (raw->weights->len > 0 && raw->weights->len != raw->points->len))
        return bt_fail(error, _("the number of points or weights does not suit the knots"));
    double sign = weight_at(raw, 0) < 0 ? -1 : 1;
    for (guint i = 0; i < raw->weights->len; i++)
        if (!((g_array_index(raw->weights, double, i) *= sign) > 0))
            return bt_fail(error, _("a weight is not positive"));
    return true;
}

/* Drops each knot that repeats too often, with its row. Returns the rows that are left. */
static GArray *mend_knots(BtRawSpline *raw, BtDirection d, double size, bool *was_broken)
{
    int degree = raw->degree[d], count = raw->count[d], n_knots = (int)raw->knots[d]->len, kept = 0;
    double *knots = (double *)raw->knots[d]->data, width = knots[n_knots - 1] - knots[0], scale = 1;
    for (int i = 1; i < n_knots; i++)
        if (knots[i] - knots[i - 1] <= SAME_KNOT * width && knots[i - 1] - knots[i] <= FALLING_KNOT * width)
            knots[i] = knots[i - 1];

    BtInterval domain = {knots[degree], knots[count]};
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (int i = 0; i < n_knots; i++) {
        if (i < count && knots[i] == knots[i + degree + 1])
            continue;
        if (i < count && rows->len > 0 && knots[i] == knots[i + degree] && knots[i] > domain.min &&
            knots[i] < domain.max) {
            int last = g_array_index(rows, Row, rows->len - 1).index;
            *was_broken |= row_distance(raw, d, last, i) > BREAK * size;
            scale *= weight_at(raw, index_of(raw, d, last, 0)) / weight_at(raw, index_of(raw, d, i, 0));
            continue;
        }
        knots[kept++] = knots[i];
        if (i < count)
            g_array_append_vals(rows, &(Row){i, scale}, 1);
    }
    g_array_set_size(raw->knots[d], kept);
    return rows;
}

/* What the file asks for of the domain. */
static BtInterval part_to_keep(const BtRawSpline *raw, BtDirection d, const BtBasis *basis)
{
    BtInterval domain = bt_basis_domain(basis), part = raw->range[d];
    double slack = SAME_END * bt_interval_width(domain);
    part.min = part.min <= domain.min + slack ? domain.min : bt_basis_snap(basis, part.min);
    part.max = part.max >= domain.max - slack ? domain.max : bt_basis_snap(basis, part.max);
    return part.max - part.min > slack && raw->range[d].min < raw->range[d].max ? part : domain;
}

static void make_periodic(const BtRawSpline *raw, BtDirection d, const GArray *rows, double size,
                          BtBasis *basis)
{
    BtBasis loop = {basis->degree, basis->count - basis->degree, true, basis->knots};
    if (bt_basis_is_clamped(basis) || !bt_basis_check(&loop, bt_basis_n_knots(basis), NULL))
        return;
    for (int i = 0; i < loop.degree; i++) {
        const Row *first = &g_array_index(rows, Row, i), *again = first + loop.count;
        if (row_distance(raw, d, first->index, again->index) > SAME_POINT * size)
            return;
        for (int k = 0; k < raw->count[!d]; k++)
            if (fabs(first->scale * weight_at(raw, index_of(raw, d, first->index, k)) /
                         (again->scale * weight_at(raw, index_of(raw, d, again->index, k))) -
                     1) > SAME_POINT)
                return;
    }
    *basis = loop;
}

static BtSurface *gather(const BtRawSpline *raw, const BtBasis basis[2], GArray *const rows[2])
{
    size_t count = (size_t)basis[BT_U].count * basis[BT_V].count;
    g_autofree BtVec3 *points = g_new0(BtVec3, count);
    g_autofree double *weights = g_new0(double, count);
    bool is_rational = false;
    for (size_t k = 0; k < count; k++) {
        Row u = g_array_index(rows[BT_U], Row, k / basis[BT_V].count),
            v = rows[BT_V] ? g_array_index(rows[BT_V], Row, k % basis[BT_V].count) : (Row){0, 1};
        points[k] = g_array_index(raw->points, BtVec3, index_of(raw, BT_U, u.index, v.index));
        weights[k] = u.scale * v.scale * weight_at(raw, index_of(raw, BT_U, u.index, v.index));
        is_rational |= weights[k] != weights[0];
    }
    if (rows[BT_V])
        return bt_surface_new(basis, points, is_rational ? weights : NULL);
    g_autoptr(BtCurve) curve = bt_curve_new(basis, points, is_rational ? weights : NULL);
    return bt_strip_new(curve);
}

static BtSurface *mend(BtRawSpline *raw, int n_directions, BtIntake *intake, int line, GError **error)
{
    if (!check_counts(raw, n_directions, error))
        return NULL;
    double size = bt_box_size(bt_box_of_points((const BtVec3 *)raw->points->data, (int)raw->points->len));
    bool was_broken = false, is_part[2] = {false, false};
    g_autoptr(GArray) u_rows = mend_knots(raw, BT_U, size, &was_broken),
                      v_rows = n_directions > 1 ? mend_knots(raw, BT_V, size, &was_broken) : NULL;
    GArray *const rows[] = {u_rows, v_rows};
    BtBasis basis[2] = {{0}, {0, 1}};
    BtInterval parts[2] = {0};
    for (int d = 0; d < 2 && rows[d]; d++) {
        basis[d] = (BtBasis){raw->degree[d], (int)rows[d]->len, false, (const double *)raw->knots[d]->data};
        if (!bt_basis_check(&basis[d], (int)raw->knots[d]->len, error))
            return NULL;
        parts[d] = part_to_keep(raw, d, &basis[d]);
        is_part[d] = bt_interval_width(parts[d]) < bt_interval_width(bt_basis_domain(&basis[d]));
        if (!is_part[d])
            make_periodic(raw, d, rows[d], size, &basis[d]);
    }
    if (was_broken)
        bt_intake_repair(intake, line, _("break in a spline, which was closed"));
    BtSurface *net = gather(raw, basis, rows);
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        g_autoptr(BtSurface) whole = net;
        net = is_part[d] ? bt_surface_part(whole, d, parts[d]) : bt_surface_ref(whole);
    }
    return net;
}

BtCurve *bt_raw_spline_curve(BtRawSpline *raw, BtIntake *intake, int line, GError **error)
{
    g_autoptr(BtSurface) strip = mend(raw, 1, intake, line, error);
    return strip ? bt_curve_from_strip(strip) : NULL;
}

BtSurface *bt_raw_spline_surface(BtRawSpline *raw, BtIntake *intake, int line, GError **error)
{
    return mend(raw, 2, intake, line, error);
}

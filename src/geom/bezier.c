#include "geom/bezier.h"

#include "geom/net.h"

#include <string.h>

/* Blends each of `count` points, `across` apart, with the one that is `step` after it, into `to`. */
G_ALWAYS_INLINE static inline void blend_rows(BtVec4 *to, const BtVec4 *from, int step, int count, int across,
                                              double t)
{
    for (int k = 0; k < count; k++)
        to[k * across] = bt_vec4_lerp(from[k * across], from[k * across + step], t);
}

/* Turns the points of a span into its Bézier points along one direction, by raising both of its knots to the
 * degree. There are `count` rows, `across` apart. */
static void clamp_rows(const BtBasis *basis, int span, BtVec4 *row, int stride, int count, int across)
{
    int degree = basis->degree;
    const double *knots = basis->knots + span - degree + 1;
    double start = basis->knots[span], end = basis->knots[span + 1];
    for (int round = 1; round < degree && knots[round - 1] < start; round++) {
        for (int i = 0; i < degree - round; i++) {
            double from = knots[i + round - 1], t = (start - from) / (knots[i + degree] - from);
            blend_rows(row + i * stride, row + i * stride, stride, count, across, t);
        }
    }
    for (int round = 1; round < degree && knots[2 * degree - round] > end; round++) {
        for (int i = degree; i > round; i--) {
            double t = (end - start) / (knots[degree + i - round] - start);
            blend_rows(row + i * stride, row + (i - 1) * stride, stride, count, across, t);
        }
    }
}

static void span_points(const BtSurface *net, const int span[2], BtVec3 origin, BtVec4 *points)
{
    int rows = net->basis[BT_U].degree + 1, columns = net->basis[BT_V].degree + 1;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++)
            points[i * columns + j] = bt_net_offset(net, bt_net_span_index(net, span, i, j), origin);
    clamp_rows(&net->basis[BT_V], span[BT_V], points, 1, rows, columns);
    clamp_rows(&net->basis[BT_U], span[BT_U], points, columns, columns, 1);
    for (int i = 0; !net->weights && i < rows * columns; i++)
        points[i].w = 1;
}

static void copy_row(const BtVec4 *row, int degree, int stride, BtVec4 *packed)
{
    for (int i = 0; i <= degree; i++)
        packed[i] = row[i * stride];
}

static void split_row(const BtVec4 *row, int degree, int stride, double t, BtVec4 *before, BtVec4 *after)
{
    BtVec4 work[2 * BT_MAX_DEGREE + 1]; /* room for the product of two patches */
    copy_row(row, degree, stride, work);
    for (int last = degree; last >= 0; last--) {
        before[(degree - last) * stride] = work[0];
        after[last * stride] = work[last];
        for (int i = 0; i < last; i++)
            work[i] = bt_vec4_lerp(work[i], work[i + 1], t);
    }
}

/* The value at `t`, and the derivative in `slope`. */
static BtVec4 evaluate_row(const BtVec4 *row, int degree, double t, BtVec4 *slope)
{
    if (degree < 1) {
        *slope = (BtVec4){0};
        return row[0];
    }
    BtVec4 work[BT_MAX_DEGREE + 1];
    for (int last = degree; last > 1; last--, row = work)
        for (int i = 0; i < last; i++)
            work[i] = bt_vec4_lerp(row[i], row[i + 1], t);
    *slope = bt_vec4_add_scaled((BtVec4){0}, bt_vec4_add_scaled(row[1], row[0], -1), degree);
    return bt_vec4_lerp(row[0], row[1], t);
}

void bt_curve_span_bezier(const BtCurve *curve, int span, BtBezier *bezier)
{
    BtSurface strip = bt_curve_as_strip(curve);
    bezier->degree = curve->basis.degree;
    span_points(&strip, (int[]){span, 0}, bt_vec3(0, 0, 0), bezier->points);
}

BtVec3 bt_bezier_point(const BtBezier *bezier, double t)
{
    BtVec4 slope;
    return bt_vec4_project(evaluate_row(bezier->points, bezier->degree, t, &slope));
}

void bt_bezier_split(const BtBezier *bezier, double t, BtBezier *before, BtBezier *after)
{
    before->degree = after->degree = bezier->degree;
    split_row(bezier->points, bezier->degree, 1, t, before->points, after->points);
}

BtPatch *bt_surface_span_patch(const BtSurface *surface, int u_span, int v_span)
{
    return bt_surface_span_patch_from(surface, (int[]){u_span, v_span}, bt_vec3(0, 0, 0));
}

BtPatch *bt_surface_span_patch_from(const BtSurface *surface, const int span[2], BtVec3 origin)
{
    BtPatch header;
    for (int d = 0; d < 2; d++) {
        header.degree[d] = surface->basis[d].degree;
        header.domain[d] = bt_basis_span_interval(&surface->basis[d], span[d]);
    }
    BtPatch *patch = g_malloc(bt_patch_size(&header));
    *patch = header;
    span_points(surface, span, origin, patch->points);
    return patch;
}

BtPatch *bt_patch_copy(const BtPatch *patch)
{
    return g_memdup2(patch, bt_patch_size(patch));
}

void bt_patch_split(const BtPatch *patch, BtDirection direction, double t, BtPatch *before, BtPatch *after)
{
    BtDirection other = bt_direction_other(direction);
    BtPatch header = *patch;
    *before = *after = header;
    before->domain[direction].max = after->domain[direction].min =
        bt_interval_at(header.domain[direction], t);
    for (int row = 0; row <= header.degree[other]; row++) {
        int first = row * bt_patch_stride(&header, other);
        split_row(patch->points + first, header.degree[direction], bt_patch_stride(&header, direction), t,
                  before->points + first, after->points + first);
    }
}

BtBox bt_patch_hull(const BtPatch *patch)
{
    BtBox hull = bt_box_empty();
    for (int i = 0; i < bt_patch_n_points(patch); i++)
        hull = bt_box_add(hull, bt_vec4_project(patch->points[i]));
    return hull;
}

BtVec3 bt_patch_evaluate(const BtPatch *patch, double s, double t, BtVec3 *ds, BtVec3 *dt)
{
    BtVec4 values[BT_MAX_DEGREE + 1], slopes[BT_MAX_DEGREE + 1], along_s, twist;
    int i = 0;
    do
        values[i] = evaluate_row(patch->points + i * bt_patch_stride(patch, BT_U), patch->degree[BT_V], t,
                                 &slopes[i]);
    while (i++ < patch->degree[BT_U]);
    BtVec4 value = evaluate_row(values, patch->degree[BT_U], s, &along_s);
    *ds = bt_vec4_project_slope(value, along_s);
    *dt = bt_vec4_project_slope(value, evaluate_row(slopes, patch->degree[BT_U], s, &twist));
    return bt_vec4_project(value);
}

static bool point_changed(const BtSurface *before, const BtSurface *after, int index)
{
    return !bt_vec3_equal(before->points[index], after->points[index]) ||
           bt_net_weight(before, index) != bt_net_weight(after, index);
}

static bool row_is_the_same(const BtSurface *before, const BtSurface *after, int first, int count)
{
    if (memcmp(before->points + first, after->points + first, count * sizeof(BtVec3)) != 0)
        return false;
    if (!before->weights || !after->weights)
        return before->weights == after->weights;
    return memcmp(before->weights + first, after->weights + first, count * sizeof(double)) == 0;
}

/* Sets the flag of each of the spans along v that depend on a changed point of the row. */
static void mark_changes_in_row(const BtSurface *before, const BtSurface *after, int first, const int *spans,
                                int n_spans, bool *changed)
{
    const BtBasis *basis = &after->basis[BT_V];
    for (int b = 0; b < n_spans; b++)
        for (int j = spans[b] - basis->degree; j <= spans[b] && !changed[b]; j++)
            changed[b] = point_changed(before, after, first + bt_basis_point_of(basis, j));
}

bool *bt_surface_changed_spans(const BtSurface *before, const BtSurface *after)
{
    if (!bt_basis_equal(&before->basis[BT_U], &after->basis[BT_U]) ||
        !bt_basis_equal(&before->basis[BT_V], &after->basis[BT_V]))
        return NULL;

    const BtBasis *u = &after->basis[BT_U];
    int n_u, n_v, columns = after->basis[BT_V].count;
    g_autofree int *u_spans = bt_basis_spans(u, &n_u);
    g_autofree int *v_spans = bt_basis_spans(&after->basis[BT_V], &n_v);
    g_autofree bool *same = g_new0(bool, u->count);
    for (int row = 0; row < u->count; row++)
        same[row] = row_is_the_same(before, after, row * columns, columns);

    bool *changed = g_new0(bool, (size_t)n_u *n_v);
    for (int a = 0; a < n_u; a++) {
        for (int i = u_spans[a] - u->degree; i <= u_spans[a]; i++) {
            int row = bt_basis_point_of(u, i);
            if (!same[row])
                mark_changes_in_row(before, after, row * columns, v_spans, n_v, changed + a * n_v);
        }
    }
    return changed;
}

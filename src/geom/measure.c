#include "geom/measure.h"

#include "geom/path-breaks.h"

/* Of a span's width: narrower strips come from rounding. */
#define SLIVER 1e-12

/* By Green's theorem, a trimmed face is the sum of the regions under its borders, taken away where they run
 * toward +u. A piece of border covers the part of its own span below it, and then a strip of each lower one.
 * A step is one upright side of those strips. Neighbours' steps cancel, so a span is covered about once. */
typedef struct {
    int span[2];
    double x;   /* across the span, from 0 to 1 */
    int change; /* in the times that what lies to its right is counted */
} Step;

typedef struct {
    BtRule rule;
    double floor; /* the least v of any border */
    GArray *steps;
    BtIntegral sum;
} Sweep;

static BtIntegral integrate_net(const BtSurface *net, BtIntegrand integrand, BtVec3 apex)
{
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(net, &n_spans);
    BtRule rule;
    bt_rule_init(&rule, net, integrand, apex, n_spans);
    BtIntegral sum = {0};
    for (int i = 0; i < n_spans; i++)
        bt_integral_add(&sum, bt_rule_over_span(&rule, spans[i].index), 1);
    return sum;
}

static double floor_in_span(const Sweep *sweep, int v_span)
{
    BtInterval v = bt_basis_span_interval(&sweep->rule.net->basis[BT_V], v_span);
    return fmax(0, (sweep->floor - v.min) / bt_interval_width(v));
}

static void path_piece(const BtCurve *path, BtInterval part, BtBezier *piece)
{
    int span = bt_basis_find_span(&path->basis, part.min);
    BtInterval whole = bt_basis_span_interval(&path->basis, span);
    BtBezier rest;
    bt_curve_span_bezier(path, span, piece);
    bt_bezier_split(piece, (part.max - whole.min) / bt_interval_width(whole), piece, &rest);
    bt_bezier_split(piece, (part.min - whole.min) / (part.max - whole.min), &rest, piece);
}

/* What lies outside the domain counts as on its side. */
static void sweep_piece(Sweep *sweep, BtBezier *piece)
{
    const BtBasis *basis = sweep->rule.net->basis;
    BtVec3 middle = bt_bezier_point(piece, 0.43);
    BtInterval u = bt_basis_domain(&basis[BT_U]), v = bt_basis_domain(&basis[BT_V]);
    if (middle.x <= u.min || middle.x >= u.max || middle.y <= v.min)
        return;
    bool above = middle.y >= v.max;
    int span[2] = {bt_basis_find_span(&basis[BT_U], middle.x),
                   bt_basis_find_span(&basis[BT_V], above ? nextafter(v.max, v.min) : middle.y)};
    u = bt_basis_span_interval(&basis[BT_U], span[BT_U]);
    v = bt_basis_span_interval(&basis[BT_V], span[BT_V]);
    for (int i = 0; i <= piece->degree; i++) {
        BtVec4 point = piece->points[i];
        piece->points[i] = (BtVec4){(point.x - u.min * point.w) / bt_interval_width(u),
                                    (point.y - v.min * point.w) / bt_interval_width(v), 0, point.w};
    }
    for (int end = 0; end < 2; end++) {
        Step step = {{span[BT_U], span[BT_V] + above},
                     bt_vec4_project(piece->points[end * piece->degree]).x,
                     end ? 1 : -1};
        g_array_append_val(sweep->steps, step);
    }
    bool upright = true;
    for (int i = 1; i <= piece->degree; i++)
        upright = upright &&
                  fabs(bt_vec4_project(piece->points[i]).x - bt_vec4_project(piece->points[0]).x) < SLIVER;
    if (!above && !upright)
        bt_integral_add(&sweep->sum,
                        bt_rule_under_curve(&sweep->rule, span, piece, floor_in_span(sweep, span[BT_V])), -1);
}

static int compare_across(const Step *a, const Step *b)
{
    return (a->x > b->x) - (a->x < b->x);
}

/* Column by column, from the top. */
static int compare_spans(const Step *a, const Step *b)
{
    return a->span[BT_U] != b->span[BT_U] ? a->span[BT_U] - b->span[BT_U] : b->span[BT_V] - a->span[BT_V];
}

static void cancel_steps(GArray *list)
{
    g_array_sort(list, (GCompareFunc)compare_across);
    Step *steps = (Step *)list->data;
    guint kept = 0;
    for (guint i = 0; i < list->len; i++) {
        if (kept == 0 || steps[i].x - steps[kept - 1].x > SLIVER)
            steps[kept++] = steps[i];
        else if ((steps[kept - 1].change += steps[i].change) == 0)
            kept--;
    }
    g_array_set_size(list, kept);
}

static void cover_span(Sweep *sweep, const int span[2], const GArray *list)
{
    const Step *steps = (const Step *)list->data;
    double floor = floor_in_span(sweep, span[BT_V]);
    for (int i = 1, times = 0; i < (int)list->len && floor < 1; i++) {
        times += steps[i - 1].change;
        BtBezier top = {1, {{steps[i - 1].x, 1, 0, 1}, {steps[i].x, 1, 0, 1}}};
        bool whole = floor == 0 && steps[i].x - steps[i - 1].x > 1 - SLIVER;
        if (times != 0)
            bt_integral_add(&sweep->sum,
                            whole ? bt_rule_over_span(&sweep->rule, span)
                                  : bt_rule_under_curve(&sweep->rule, span, &top, floor),
                            times);
    }
}

static void cover_strips(Sweep *sweep)
{
    g_array_sort(sweep->steps, (GCompareFunc)compare_spans);
    const Step *steps = (const Step *)sweep->steps->data;
    const BtBasis *in_v = &sweep->rule.net->basis[BT_V];
    for (guint next = 0; next < sweep->steps->len;) {
        g_autoptr(GArray) above = g_array_new(FALSE, FALSE, sizeof(Step));
        int column = steps[next].span[BT_U];
        for (int row = steps[next].span[BT_V]; row >= in_v->degree; row--) {
            while (next < sweep->steps->len && steps[next].span[BT_U] == column &&
                   steps[next].span[BT_V] == row)
                g_array_append_vals(above, &steps[next++], 1);
            cancel_steps(above);
            if (row > in_v->degree && in_v->knots[row - 1] < in_v->knots[row])
                cover_span(sweep, (int[]){column, row - 1}, above);
        }
    }
}

static BtIntegral integrate_trimmed(const BtFace *face, BtIntegrand integrand, BtVec3 apex)
{
    g_autoptr(GArray) list = bt_face_borders(face);
    const BtBorder *borders = (const BtBorder *)list->data;
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Sweep sweep = {.floor = INFINITY, .steps = steps};
    int n_parts = bt_surface_n_points(face->surface);
    for (guint i = 0; i < list->len; i++) {
        sweep.floor = fmin(sweep.floor, borders[i].path->hull.min.y);
        n_parts += borders[i].path->basis.count;
    }
    bt_rule_init(&sweep.rule, face->surface, integrand, apex, n_parts);
    for (guint i = 0; i < list->len; i++) {
        g_autoptr(GArray) breaks = bt_path_breaks(borders[i].path, face->surface);
        for (guint k = 1; k < breaks->len; k++) {
            BtBezier piece;
            path_piece(borders[i].path,
                       (BtInterval){g_array_index(breaks, double, k - 1), g_array_index(breaks, double, k)},
                       &piece);
            sweep_piece(&sweep, &piece);
        }
    }
    cover_strips(&sweep);
    return sweep.sum;
}

BtIntegral bt_face_integral(const BtFace *face, BtIntegrand integrand, BtVec3 apex)
{
    BtIntegral sum = {0};
    bt_integral_add(&sum,
                    face->trim ? integrate_trimmed(face, integrand, apex)
                               : integrate_net(face->surface, integrand, apex),
                    face->flipped && integrand != BT_INTEGRAND_AREA ? -1 : 1);
    return sum;
}

double bt_curve_length(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return integrate_net(&strip, BT_INTEGRAND_LENGTH, bt_vec3(0, 0, 0)).value;
}

double bt_face_area(const BtFace *face)
{
    return bt_face_integral(face, BT_INTEGRAND_AREA, bt_vec3(0, 0, 0)).value;
}

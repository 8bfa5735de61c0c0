#include "geom/trim.h"

#include "geom/corners.h"
#include "geom/error.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/trim-tree.h"

#include <glib/gi18n-lib.h>

#define WIDEST_GAP 1e-6

BtTrim *bt_trim_new(const GPtrArray *loops)
{
    BtLoop *own = g_new(BtLoop, loops->len);
    for (guint i = 0; i < loops->len; i++) {
        const GPtrArray *curves = loops->pdata[i];
        const BtCurve **shared = g_new(const BtCurve *, curves->len);
        for (guint k = 0; k < curves->len; k++)
            shared[k] = bt_curve_ref(curves->pdata[k]);
        own[i] = (BtLoop){(int)curves->len, shared};
    }
    BtTrim *trim = g_atomic_rc_box_new(BtTrim);
    *trim = (BtTrim){(int)loops->len, own};
    return trim;
}

BtTrim *bt_trim_ref(const BtTrim *trim)
{
    return trim ? g_atomic_rc_box_acquire((BtTrim *)trim) : NULL;
}

static void trim_clear(BtTrim *trim)
{
    for (int i = 0; i < trim->n_loops; i++) {
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            bt_curve_unref((BtCurve *)trim->loops[i].curves[k]);
        g_free((BtCurve **)trim->loops[i].curves);
    }
    g_free((BtLoop *)trim->loops);
}

void bt_trim_unref(BtTrim *trim)
{
    g_atomic_rc_box_release_full(trim, (GDestroyNotify)trim_clear);
}

GPtrArray *bt_loops_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

static bool curves_equal(const BtCurve *a, const BtCurve *b)
{
    if (!bt_basis_equal(&a->basis, &b->basis) || !a->weights != !b->weights)
        return false;
    for (int i = 0; i < a->basis.count; i++)
        if (!bt_vec3_equal(a->points[i], b->points[i]) || (a->weights && a->weights[i] != b->weights[i]))
            return false;
    return true;
}

bool bt_trim_equal(const BtTrim *a, const BtTrim *b)
{
    if (a == b || !a || !b || a->n_loops != b->n_loops)
        return a == b;
    for (int i = 0; i < a->n_loops; i++) {
        if (a->loops[i].n_curves != b->loops[i].n_curves)
            return false;
        for (int k = 0; k < a->loops[i].n_curves; k++)
            if (!curves_equal(a->loops[i].curves[k], b->loops[i].curves[k]))
                return false;
    }
    return true;
}

double bt_trim_size(const BtTrim *trim)
{
    BtBox hull = bt_box_empty();
    for (int i = 0; i < trim->n_loops; i++)
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            hull = bt_box_union(hull, trim->loops[i].curves[k]->hull);
    return bt_box_size(hull);
}

bool bt_trim_check(const BtTrim *trim, const char *name, GError **error)
{
    double widest = WIDEST_GAP * bt_trim_size(trim);
    for (int i = 0; i < trim->n_loops; i++) {
        const BtLoop *loop = &trim->loops[i];
        for (int k = 0; k < loop->n_curves; k++) {
            int next = (k + 1) % loop->n_curves;
            BtVec3 end = bt_curve_end(loop->curves[k]), start = bt_curve_start(loop->curves[next]);
            if (bt_vec3_distance(end, start) > widest)
                return bt_fail(error,
                               _("the loop “%s[%d]” does not close: curve %d ends at [%s, %s], but curve %d "
                                 "starts at [%s, %s]"),
                               name, i, k, bt_number_text(end.x).text, bt_number_text(end.y).text, next,
                               bt_number_text(start.x).text, bt_number_text(start.y).text);
        }
    }
    return true;
}

BtTrim *bt_trim_transform(const BtTrim *trim, const BtAffine *map)
{
    if (!trim)
        return NULL;
    g_autoptr(GPtrArray) loops = bt_loops_new();
    for (int i = 0; i < trim->n_loops; i++) {
        GPtrArray *curves = bt_curves_new();
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            g_ptr_array_add(curves, bt_curve_transform(trim->loops[i].curves[k], map));
        g_ptr_array_add(loops, curves);
    }
    return bt_trim_new(loops);
}

/* Rounding leaves gaps between pieces, which the ray must not slip through. */
static bool crosses_gap(BtVec3 from, BtVec3 to, BtVec2 at)
{
    return (from.y > at.y) != (to.y > at.y) &&
           from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y) > at.x;
}

static bool loop_holds(const BtLoop *loop, BtVec2 at)
{
    bool inside = false, started = false;
    BtVec3 first = {0}, last = {0};
    for (int k = 0; k < loop->n_curves; k++) {
        const BtBasis *basis = &loop->curves[k]->basis;
        for (int span = basis->degree; span < bt_basis_n_functions(basis); span++) {
            if (basis->knots[span] == basis->knots[span + 1])
                continue;
            BtBezier piece;
            bt_curve_span_bezier(loop->curves[k], span, &piece);
            if (!started)
                first = last = bt_vec4_project(piece.points[0]);
            started = true;
            inside ^=
                crosses_gap(last, bt_vec4_project(piece.points[0]), at) != bt_bezier_crosses_ray(&piece, at);
            last = bt_vec4_project(piece.points[piece.degree]);
        }
    }
    return inside != crosses_gap(last, first, at);
}

bool bt_trim_keeps(const BtTrim *trim, double u, double v)
{
    bool kept = !trim;
    for (int i = 0; trim && i < trim->n_loops; i++)
        kept ^= loop_holds(&trim->loops[i], bt_vec2(u, v));
    return kept;
}

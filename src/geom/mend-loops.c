#include "geom/mend-loops.h"

#include "geom/box-tree.h"
#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/face.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/surface-path.h"

/* As parts of a loop's size: a gap that needs no search for a nearer curve, and one that may be drawn shut.
 */
#define SURE_GAP 1e-5
#define NARROW_GAP 2e-3
/* As a part of the domain. Files are written with as few as six digits. */
#define ON_EDGE 2e-6
/* A seam or a pole has many places for one point, so a gap in (u, v) counts a little too. */
#define PLACE_SHARE 1e-2
/* The search is quadratic. A longer loop goes on with a curve that surely meets it, or else with the next. */
#define MOST_SEARCHED 2000

typedef struct {
    BtVec3 point, place; /* each as a part of the loop's size */
} End;

static BtVec3 domain_scale(const BtSurface *surface)
{
    return bt_vec3(1 / bt_interval_width(bt_basis_domain(&surface->basis[BT_U])),
                   1 / bt_interval_width(bt_basis_domain(&surface->basis[BT_V])), 0);
}

static double loop_size(const GPtrArray *loop, BtVec3 scale)
{
    BtBox hull = bt_curves_hull(loop);
    return fmax(bt_vec3_length(bt_vec3_mul(bt_vec3_sub(hull.max, hull.min), scale)), DBL_MIN);
}

static End *list_ends(const GPtrArray *loop, const BtSurface *surface)
{
    BtVec3 scale = surface ? domain_scale(surface) : bt_vec3(1, 1, 1);
    double size = loop_size(loop, scale);
    End *ends = g_new0(End, 2 * (size_t)loop->len);
    for (guint i = 0; i < 2 * loop->len; i++) {
        BtVec3 end = (i % 2 ? bt_curve_end : bt_curve_start)(loop->pdata[i / 2]);
        ends[i].place = bt_vec3_scale(bt_vec3_mul(end, scale), (surface ? PLACE_SHARE : 1) / size);
        if (surface)
            ends[i].point = bt_vec3_scale(bt_surface_point_within(surface, end),
                                          1 / fmax(size * bt_box_size(surface->hull), DBL_MIN));
    }
    return ends;
}

static double gap_between(End a, End b)
{
    return bt_vec3_distance(a.point, b.point) + bt_vec3_distance(a.place, b.place);
}

/* End 2i is the start of curve i. Of equal gaps, that to the start of the next curve wins. */
static int nearest_end(const End *ends, const bool *used, int count, int tip)
{
    int best = -1;
    double least = INFINITY;
    for (int step = 1; step < count; step++) {
        int curve = (tip / 2 + step) % count;
        for (int end = 2 * curve; end < 2 * curve + 2 && !used[curve]; end++) {
            double gap = gap_between(ends[tip], ends[end]);
            if (best < 0 || gap < least - SURE_GAP) {
                best = end;
                least = gap;
            }
        }
        if (best >= 0 && (least <= SURE_GAP || count > MOST_SEARCHED))
            break;
    }
    return best;
}

static BtBoxTree *end_tree_new(const End *ends, int count)
{
    g_autofree BtBox *places = g_new(BtBox, 2 * (size_t)count);
    for (int i = 0; i < 2 * count; i++)
        places[i] = (BtBox){ends[i].place, ends[i].place};
    return bt_box_tree_new(places, 2 * count);
}

/* The nearest free end that surely meets the tip, or else `otherwise`. */
static int meeting_end(const BtBoxTree *tree, const End *ends, const bool *used, int tip, int otherwise)
{
    double least = gap_between(ends[tip], ends[otherwise]);
    if (least <= SURE_GAP)
        return otherwise;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
    bt_box_tree_find(tree, ends[tip].place, SURE_GAP, near);
    int best = otherwise;
    least = SURE_GAP;
    for (guint i = 0; i < near->len; i++) {
        int end = g_array_index(near, int, i);
        if (!used[end / 2] && gap_between(ends[tip], ends[end]) <= least) {
            best = end;
            least = gap_between(ends[tip], ends[end]);
        }
    }
    return best;
}

GPtrArray *bt_loop_ordered(const GPtrArray *loop, const BtSurface *surface)
{
    int count = (int)loop->len, n_reversed = 0;
    g_autofree End *ends = list_ends(loop, surface);
    g_autofree bool *used = g_new0(bool, count);
    g_autofree int *entries = g_new0(int, count);
    g_autoptr(BtBoxTree) tree = count > MOST_SEARCHED ? end_tree_new(ends, count) : NULL;
    for (int i = 0; i < count; i++) {
        entries[i] = i > 0 ? MAX(nearest_end(ends, used, count, entries[i - 1] ^ 1), 0) : 0;
        if (tree && i > 0)
            entries[i] = meeting_end(tree, ends, used, entries[i - 1] ^ 1, entries[i]);
        used[entries[i] / 2] = true;
        n_reversed += entries[i] % 2;
    }
    bool backwards = 2 * n_reversed > count;
    GPtrArray *ordered = bt_curves_new();
    for (int i = 0; i < count; i++) {
        int entry = backwards ? entries[count - 1 - i] ^ 1 : entries[i];
        g_ptr_array_add(ordered, (entry % 2 ? bt_curve_reverse : bt_curve_ref)(loop->pdata[entry / 2]));
    }
    return ordered;
}

BtCurve *bt_curve_with_ends(const BtCurve *curve, BtVec3 start, BtVec3 end)
{
    g_autoptr(BtCurve) clamped =
        bt_basis_is_clamped(&curve->basis) ? bt_curve_ref(curve) : bt_curve_clamp(curve);
    g_autofree BtVec3 *points = g_memdup2(clamped->points, clamped->basis.count * sizeof(BtVec3));
    points[0] = start;
    points[clamped->basis.count - 1] = end;
    return bt_curve_new(&clamped->basis, points, clamped->weights);
}

static BtCurve *laid_on_edges(const BtCurve *curve, const BtSurface *surface)
{
    g_autofree BtVec3 *points = g_new(BtVec3, curve->basis.count);
    for (int i = 0; i < curve->basis.count; i++) {
        double place[2];
        for (int d = 0; d < 2; d++) {
            BtInterval domain = bt_basis_domain(&surface->basis[d]);
            double near = ON_EDGE * bt_interval_width(domain), own = bt_vec3_get(curve->points[i], d);
            bool low = bt_vec3_get(curve->hull.max, d) <= domain.min + near || fabs(own - domain.min) <= near;
            bool high =
                bt_vec3_get(curve->hull.min, d) >= domain.max - near || fabs(own - domain.max) <= near;
            place[d] = low ? domain.min : high ? domain.max : own;
        }
        points[i] = bt_vec3(place[0], place[1], 0);
    }
    return bt_curve_new(&curve->basis, points, curve->weights);
}

/* An isocurve stays one. */
static BtVec3 meeting_place(const BtCurve *before, const BtCurve *after)
{
    BtVec3 end = bt_curve_end(before), start = bt_curve_start(after);
    double place[2];
    for (int d = 0; d < 2; d++) {
        bool holds_before = bt_vec3_get(before->hull.min, d) == bt_vec3_get(before->hull.max, d);
        bool holds_after = bt_vec3_get(after->hull.min, d) == bt_vec3_get(after->hull.max, d);
        place[d] = holds_before  ? bt_vec3_get(before->hull.min, d)
                   : holds_after ? bt_vec3_get(after->hull.min, d)
                                 : (bt_vec3_get(end, d) + bt_vec3_get(start, d)) / 2;
    }
    return bt_vec3(place[0], place[1], 0);
}

GPtrArray *bt_loop_closed(const GPtrArray *loop, const BtSurface *surface, double *gap)
{
    BtVec3 scale = domain_scale(surface);
    double size = loop_size(loop, scale);
    g_autoptr(GPtrArray) curves = bt_curves_new();
    for (guint i = 0; i < loop->len; i++) {
        g_autoptr(BtCurve) curve = laid_on_edges(loop->pdata[i], surface);
        if (bt_vec3_length(bt_vec3_mul(bt_vec3_sub(curve->hull.max, curve->hull.min), scale)) >
            ON_EDGE * size)
            g_ptr_array_add(curves, g_steal_pointer(&curve));
    }

    guint count = curves->len;
    g_autofree BtVec3 *starts = g_new0(BtVec3, count), *ends = g_new0(BtVec3, count);
    for (guint i = 0; i < count; i++) {
        guint next = (i + 1) % count;
        ends[i] = bt_curve_end(curves->pdata[i]);
        starts[next] = bt_curve_start(curves->pdata[next]);
        *gap = fmax(*gap, bt_vec3_distance(bt_surface_point_within(surface, ends[i]),
                                           bt_surface_point_within(surface, starts[next])));
        if (bt_vec3_length(bt_vec3_mul(bt_vec3_sub(ends[i], starts[next]), scale)) <= NARROW_GAP * size)
            ends[i] = starts[next] = meeting_place(curves->pdata[i], curves->pdata[next]);
    }
    GPtrArray *closed = bt_curves_new();
    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(closed, bt_curve_with_ends(curves->pdata[i], starts[i], ends[i]));
        if (!bt_vec3_equal(ends[i], starts[(i + 1) % count]))
            g_ptr_array_add(closed, bt_curve_new_polyline((BtVec3[]){ends[i], starts[(i + 1) % count]}, 2));
    }
    return closed;
}

GPtrArray *bt_domain_loop(const BtSurface *surface)
{
    g_autoptr(GArray) borders = bt_face_borders(&(BtFace){surface});
    GPtrArray *loop = bt_curves_new();
    for (guint i = 0; i < borders->len; i++)
        g_ptr_array_add(loop, bt_curve_ref(g_array_index(borders, BtBorder, i).path));
    return loop;
}

static bool runs_along_edges(const BtCurve *curve, BtInterval u, BtInterval v)
{
    for (int i = 1; i < curve->basis.count; i++) {
        BtBox box = curve->basis.degree == 1 ? bt_box_of_points(curve->points + i - 1, 2) : curve->hull;
        if (box.max.x > u.min && box.min.x < u.max && box.max.y > v.min && box.min.y < v.max)
            return false;
    }
    return true;
}

BtTrim *bt_loops_trim(const GPtrArray *loops, const BtSurface *surface)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    g_autoptr(GPtrArray) real = g_ptr_array_new();
    bool is_whole = true;
    for (guint i = 0; i < loops->len; i++) {
        GPtrArray *loop = loops->pdata[i];
        for (guint k = 0; k < loop->len; k++)
            is_whole &= runs_along_edges(loop->pdata[k], u, v);
        if (loop->len > 0)
            g_ptr_array_add(real, loop);
    }
    g_autoptr(BtTrim) trim = bt_trim_new(real);
    return is_whole && bt_trim_keeps(trim, bt_interval_at(u, 0.5), bt_interval_at(v, 0.5))
               ? NULL
               : g_steal_pointer(&trim);
}

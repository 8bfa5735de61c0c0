#include "geom/face-curves.h"

#include "geom/border-curve.h"
#include "geom/bounds.h"
#include "geom/knots.h"
#include "geom/peak.h"
#include "geom/rebase.h"

/* As a part of the surface's size. */
#define ACCURACY 1e-10
/* A summit nearer to a border than a piece this small is hardly higher than the border. */
#define MOST_HALVINGS 18

GPtrArray *bt_kept_isocurves(const BtSurface *surface, const BtTrimTree *tree, BtDirection fixed, double at)
{
    GPtrArray *parts = bt_curves_new();
    g_autoptr(BtCurve) whole = bt_surface_isocurve(surface, fixed, at);
    BtInterval domain = bt_basis_domain(&whole->basis);
    g_autoptr(GArray) stretches = bt_trim_tree_stretches(tree, fixed, at, domain);
    for (guint i = 0; i < stretches->len; i++) {
        BtInterval kept = g_array_index(stretches, BtInterval, i);
        kept = (BtInterval){bt_basis_snap(&whole->basis, kept.min), bt_basis_snap(&whole->basis, kept.max)};
        if (kept.min == domain.min && kept.max == domain.max)
            g_ptr_array_add(parts, bt_curve_ref(whole));
        else if (kept.min < kept.max)
            g_ptr_array_add(parts, bt_curve_part(whole, kept));
    }
    return parts;
}

typedef struct {
    const BtSurface *surface;
    const BtTrimTree *tree;
    BtVec3 origin, up;
    double tolerance;
    BtBox box;
    BtInterval span[2]; /* that is being climbed */
} Climb;

/* Whether, wherever its height is within `heights`, the patch rises along `direction` toward more of its
 * span. It then holds no summit, and its borders have been counted. */
static bool rises_onward(const Climb *climb, const BtPatch *patch, BtDirection direction, BtInterval heights)
{
    int stride = bt_patch_stride(patch, direction);
    BtInterval rises = {INFINITY, -INFINITY};
    for (int i = 0; i < bt_patch_n_points(patch); i++) {
        if (i / stride % (patch->degree[direction] + 1) == 0)
            continue;
        BtVec4 step = bt_vec4_add_scaled(patch->points[i], patch->points[i - stride], -1);
        double rise = bt_vec3_dot(climb->up, bt_vec4_xyz(step));
        rises =
            bt_interval_add(bt_interval_add(rises, rise - heights.min * step.w), rise - heights.max * step.w);
    }
    return (rises.min > 0 && patch->domain[direction].max < climb->span[direction].max) ||
           (rises.max < 0 && patch->domain[direction].min > climb->span[direction].min);
}

/* Uses up the patch. Where its summit is trimmed away, a lower one may still be kept. */
static void climb_patch(Climb *climb, BtPatch *patch, int halvings)
{
    double level =
        bt_box_reach(climb->box, climb->up) - bt_vec3_dot(climb->origin, climb->up) + climb->tolerance;
    BtInterval heights = {level, bt_box_reach(bt_patch_hull(patch), climb->up)};
    if (heights.max <= level || rises_onward(climb, patch, BT_U, heights) ||
        rises_onward(climb, patch, BT_V, heights))
        return;
    bool is_cut = bt_trim_tree_may_cut(climb->tree, patch->domain);
    double at[2] = {bt_interval_at(patch->domain[BT_U], 0.5), bt_interval_at(patch->domain[BT_V], 0.5)};
    if ((!is_cut && !bt_trim_tree_keeps(climb->tree, at[BT_U], at[BT_V])) ||
        !bt_patch_peak(patch, climb->up, level, climb->tolerance, at))
        return;
    if (bt_trim_tree_keeps(climb->tree, at[BT_U], at[BT_V])) {
        climb->box = bt_box_add(climb->box, bt_surface_point(climb->surface, at[BT_U], at[BT_V]));
    } else if (halvings < MOST_HALVINGS) {
        g_autofree BtPatch *before = bt_patch_copy(patch);
        bt_patch_split(patch, halvings % 2, 0.5, before, patch);
        climb_patch(climb, before, halvings + 1);
        climb_patch(climb, patch, halvings + 1);
    }
}

BtBox bt_face_bounds(const BtFace *face)
{
    const BtSurface *surface = face->surface;
    if (!face->trim)
        return bt_surface_bounds(surface);
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(face->trim, surface);
    Climb climb = {surface, tree, bt_box_center(surface->hull),
                   .tolerance = ACCURACY * bt_box_size(surface->hull) + bt_net_noise(surface),
                   .box = bt_box_empty()};
    g_autoptr(GArray) borders = bt_face_borders(face);
    for (guint i = 0; i < borders->len; i++) {
        const BtCurve *path = g_array_index(borders, BtBorder, i).path;
        g_autoptr(BtCurve) border =
            bt_border_curve(surface, path, bt_basis_domain(&path->basis), climb.tolerance, NULL);
        climb.box = bt_box_union(climb.box, bt_curve_bounds(border));
    }
    /* A plane or a saddle has no summit. */
    if (bt_surface_n_points(surface) == 4 || borders->len == 0)
        return climb.box;

    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(surface, &n_spans);
    for (int i = 0; i < 6 * n_spans; i++) {
        climb.up = bt_vec3_scale(bt_vec3_axis(i % 6 / 2), i % 2 ? 1 : -1);
        if (bt_box_reach(spans[i / 6].hull, climb.up) <= bt_box_reach(climb.box, climb.up))
            continue;
        g_autofree BtPatch *patch = bt_surface_span_patch_from(surface, spans[i / 6].index, climb.origin);
        memcpy(climb.span, patch->domain, sizeof climb.span);
        climb_patch(&climb, patch, 0);
    }
    return climb.box;
}

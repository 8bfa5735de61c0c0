#include "geom/flat-faces.h"

#include "geom/bounds.h"
#include "geom/chain-sorting.h"
#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/mend-loops.h"
#include "geom/net.h"
#include "geom/own-axes.h"
#include "geom/rebase.h"
#include "geom/untangle.h"

#include <glib/gi18n-lib.h>

/* The rectangle reaches past the loops by this part of their extent, so that they never touch its sides. */
#define MARGIN (1.0 / 64)
#define LEGS_TRIED 16

static const BtCurve *curve_of(const GPtrArray *loop, guint index)
{
    return loop->pdata[index];
}

GArray *bt_curves_control_points(const GPtrArray *loop)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (guint i = 0; i < loop->len; i++)
        g_array_append_vals(points, curve_of(loop, i)->points, curve_of(loop, i)->basis.count);
    return points;
}

static BtVec3 area_vector(const GPtrArray *loop)
{
    BtVec3 area = {0}, origin = bt_curve_start(curve_of(loop, 0)), center;
    for (guint i = 0; i < loop->len; i++) {
        const BtCurve *curve = curve_of(loop, i);
        BtVec3 fan = bt_vec3_cross(bt_vec3_sub(bt_curve_start(curve), origin),
                                   bt_vec3_sub(bt_curve_end(curve), origin));
        area = bt_vec3_add_scaled(bt_vec3_add(area, bt_curve_area_vector(curve, &center)), fan, 0.5);
    }
    return area;
}

static BtBox box_along(const GArray *points, BtVec3 x, BtVec3 y)
{
    BtBox box = bt_box_empty();
    for (guint i = 0; i < points->len; i++) {
        BtVec3 offset = bt_vec3_sub(g_array_index(points, BtVec3, i), g_array_index(points, BtVec3, 0));
        box = bt_box_add(box, bt_vec3(bt_vec3_dot(offset, x), bt_vec3_dot(offset, y), 0));
    }
    return box;
}

/* The rigid map from the xy plane to the loop's, turned so that a small rectangle holds the loop. */
static BtAffine plane_of(const GPtrArray *loop)
{
    g_autoptr(GArray) points = bt_curves_control_points(loop);
    const BtVec3 *at = (const BtVec3 *)points->data;
    g_autoptr(BtCurve) polygon = bt_curve_new_polyline(at, (int)points->len);
    BtAffine axes = bt_curve_own_axes(polygon);
    BtVec3 area = area_vector(loop), x = bt_affine_column(&axes, 0);
    /* The lobes of a figure of eight cancel. */
    bool has_area = bt_vec3_length(area) > 1e-6 * pow(bt_curve_reach(polygon), 2);
    BtVec3 normal = has_area ? bt_vec3_unit(area) : bt_affine_column(&axes, 2);

    double least = INFINITY;
    for (guint i = 1; i < points->len; i += points->len / LEGS_TRIED + 1) {
        BtVec3 across = bt_vec3_cross(normal, bt_vec3_sub(at[i], at[i - 1])), y = bt_vec3_unit(across);
        BtBox box = box_along(points, bt_vec3_cross(y, normal), y);
        double covered = (box.max.x - box.min.x) * (box.max.y - box.min.y);
        if (bt_vec3_length(across) > 1e-6 * bt_box_size(box) && covered < least * (1 - 1e-6)) {
            least = covered;
            x = bt_vec3_cross(y, normal);
        }
    }
    BtVec3 y = bt_vec3_unit(bt_vec3_cross(normal, x));
    return bt_affine_from_frame(bt_curve_start(curve_of(loop, 0)), bt_vec3_cross(y, normal), y, normal);
}

static GPtrArray *loop_mapped(const GPtrArray *loop, const BtAffine *map)
{
    GPtrArray *mapped = bt_curves_new();
    for (guint i = 0; i < loop->len; i++)
        g_ptr_array_add(mapped, bt_curve_transform(curve_of(loop, i), map));
    return mapped;
}

/* In the plane's coordinates. Shifting first keeps the digits of a loop that is far away. */
static GPtrArray *loop_within(const GPtrArray *loop, const BtAffine *plane)
{
    BtAffine shift = bt_affine_translation(bt_vec3_scale(bt_affine_column(plane, 3), -1)), turn = {0};
    for (int i = 0; i < 9; i++)
        turn.m[i / 3][i % 3] = plane->m[i % 3][i / 3];
    g_autoptr(GPtrArray) shifted = loop_mapped(loop, &shift);
    return loop_mapped(shifted, &turn);
}

static BtBox loop_bounds(const GPtrArray *loop)
{
    BtBox box = bt_box_empty();
    for (guint i = 0; i < loop->len; i++)
        box = bt_box_union(box, bt_curve_bounds(curve_of(loop, i)));
    return box;
}

static double height_of(BtBox box)
{
    return fmax(fabs(box.min.z), fabs(box.max.z));
}

double bt_loop_warp(const GPtrArray *loop, double tolerance)
{
    BtAffine plane = plane_of(loop);
    g_autoptr(GPtrArray) within = loop_within(loop, &plane);
    BtBox box = loop_bounds(within);
    return fmin(box.max.x - box.min.x, box.max.y - box.min.y) > tolerance ? height_of(box) : INFINITY;
}

/* A loop laid in the xy plane. */
typedef struct {
    int index;
    GPtrArray *curves;
    BtBox box;
    BtTrimTree *inside;
    int depth, holder; /* how many loops it lies in, and the innermost */
} Ring;

static void ring_clear(Ring *ring)
{
    g_ptr_array_unref(ring->curves);
    bt_trim_tree_free(ring->inside);
}

static BtTrimTree *tree_of(const Ring *rings, guint count)
{
    g_autoptr(GPtrArray) loops = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(loops, rings[i].curves);
    g_autoptr(BtTrim) trim = bt_trim_new(loops);
    return bt_trim_tree_new(trim, NULL);
}

/* The loops from `first` on that lie in the plane and are not `taken` yet. */
static GArray *take_rings(const GPtrArray *loops, guint first, const BtAffine *plane, double tolerance,
                          bool *taken)
{
    GArray *rings = g_array_new(FALSE, FALSE, sizeof(Ring));
    g_array_set_clear_func(rings, (GDestroyNotify)ring_clear);
    for (guint i = first; i < loops->len; i++) {
        BtVec3 offset = bt_vec3_sub(bt_curve_start(curve_of(loops->pdata[i], 0)), bt_affine_column(plane, 3));
        if (taken[i] || fabs(bt_vec3_dot(offset, bt_affine_column(plane, 2))) > tolerance)
            continue;
        g_autoptr(GPtrArray) within = loop_within(loops->pdata[i], plane);
        Ring ring = {(int)i, .box = loop_bounds(within), .holder = -1};
        if (i > first && height_of(ring.box) > tolerance)
            continue;
        BtAffine flatten = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(1, 1, 0));
        ring.curves = loop_mapped(within, &flatten);
        ring.inside = tree_of(&ring, 1);
        g_array_append_val(rings, ring);
        taken[i] = true;
    }
    return rings;
}

/* Unless something crosses a loop, what is kept lies on the same side all the way round. */
static bool check_sides(const Ring *ring, const BtTrimTree *kept, double size, GError **error)
{
    int on_left = 0, on_right = 0;
    for (guint k = 0; k < ring->curves->len; k++) {
        const BtCurve *curve = curve_of(ring->curves, k);
        g_autoptr(GArray) samples = bt_basis_samples(&curve->basis, 64);
        for (guint i = 1; i < samples->len; i++) {
            double t = (g_array_index(samples, double, i - 1) + g_array_index(samples, double, i)) / 2;
            int side = bt_path_kept_side(curve, t, kept, size);
            on_left += side > 0;
            on_right += side < 0;
        }
    }
    if (on_left == 0 && on_right == 0)
        return bt_fail(error, _("two of its outlines lie on each other"));
    return on_left == 0 || on_right == 0 || bt_fail(error, _("an outline crosses itself or another one"));
}

static bool nest(Ring *rings, int count, GError **error)
{
    g_autoptr(BtTrimTree) kept = tree_of(rings, count);
    BtBox all = bt_box_empty();
    for (int i = 0; i < count; i++)
        all = bt_box_union(all, rings[i].box);
    for (int i = 0; i < count; i++) {
        if (!check_sides(&rings[i], kept, bt_box_size(all), error))
            return false;
        const BtCurve *curve = curve_of(rings[i].curves, 0);
        BtVec3 at = bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), 0.37));
        for (int k = 0; k < count; k++) {
            if (k == i || !bt_trim_tree_keeps(rings[k].inside, at.x, at.y))
                continue;
            rings[i].depth++;
            if (rings[i].holder < 0 || bt_box_size(rings[k].box) < bt_box_size(rings[rings[i].holder].box))
                rings[i].holder = k;
        }
    }
    return true;
}

/* Clamped, as trims in a file are, and each ending just where the next starts. */
static GPtrArray *loop_closed_up(const GPtrArray *loop)
{
    GPtrArray *closed = bt_curves_new();
    for (guint i = 0; i < loop->len; i++)
        g_ptr_array_add(closed, bt_curve_with_ends(curve_of(loop, i), bt_curve_start(curve_of(loop, i)),
                                                   bt_curve_start(curve_of(loop, (i + 1) % loop->len))));
    return closed;
}

static BtFlatFace face_of(const GPtrArray *loops, const Ring *rings, int count, int outer)
{
    BtAffine plane = plane_of(loops->pdata[rings[outer].index]);
    g_autoptr(GPtrArray) outlines = bt_loops_new();
    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++) {
        if (i != outer && rings[i].holder != outer)
            continue;
        g_autoptr(GPtrArray) within = loop_within(loops->pdata[rings[i].index], &plane);
        box = bt_box_union(box, loop_bounds(within));
        g_ptr_array_insert(outlines, i == outer ? 0 : -1, loop_closed_up(within));
    }
    BtVec3 extent = bt_vec3_sub(box.max, box.min), low = bt_vec3_add_scaled(box.min, extent, -MARGIN);
    extent = bt_vec3_scale(extent, 1 + 2 * MARGIN);
    BtVec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            bt_affine_point(&plane, bt_vec3(low.x + (i < 2 ? 0 : extent.x), low.y + i % 2 * extent.y, 0));
    BtAffine to_domain =
        bt_affine_from_frame(bt_vec3(-low.x / extent.x, -low.y / extent.y, 0), bt_vec3(1 / extent.x, 0, 0),
                             bt_vec3(0, 1 / extent.y, 0), bt_vec3(0, 0, 0));
    g_autoptr(BtTrim) in_plane = bt_trim_new(outlines);
    BtSurface *surface = bt_surface_new((BtBasis[]){{1, 2}, {1, 2}}, corners, NULL);
    return (BtFlatFace){surface, bt_trim_transform(in_plane, &to_domain),
                        height_of(box) > 64 * bt_net_noise(surface) ? height_of(box) : 0};
}

static void flat_face_clear(BtFlatFace *face)
{
    g_clear_pointer(&face->surface, bt_surface_unref);
    g_clear_pointer(&face->trim, bt_trim_unref);
}

GArray *bt_flat_faces(const GPtrArray *loops, double tolerance, GError **error)
{
    g_autoptr(GArray) faces = g_array_new(FALSE, TRUE, sizeof(BtFlatFace));
    g_array_set_clear_func(faces, (GDestroyNotify)flat_face_clear);
    g_array_set_size(faces, loops->len);
    g_autofree bool *taken = g_new0(bool, loops->len);
    for (guint first = 0; first < loops->len; first++) {
        if (taken[first])
            continue;
        BtAffine plane = plane_of(loops->pdata[first]);
        g_autoptr(GArray) in_plane = take_rings(loops, first, &plane, tolerance, taken);
        Ring *rings = (Ring *)in_plane->data;
        if (!nest(rings, (int)in_plane->len, error))
            return NULL;
        for (int i = 0; i < (int)in_plane->len; i++)
            if (rings[i].depth % 2 == 0)
                g_array_index(faces, BtFlatFace, rings[i].index) =
                    face_of(loops, rings, (int)in_plane->len, i);
    }
    for (guint i = faces->len; i-- > 0;)
        if (!g_array_index(faces, BtFlatFace, i).surface)
            g_array_remove_index(faces, i);
    return g_steal_pointer(&faces);
}

static bool closes(const BtCurve *curve, double tolerance)
{
    return bt_vec3_distance(bt_curve_start(curve), bt_curve_end(curve)) <= tolerance;
}

GPtrArray *bt_curves_to_loops(const GPtrArray *curves, double tolerance, GPtrArray *open)
{
    GPtrArray *loops = bt_loops_new();
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    for (guint i = 0; i < curves->len; i++) {
        if (!closes(curve_of(curves, i), tolerance)) {
            g_ptr_array_add(pieces, curves->pdata[i]);
        } else if (bt_box_size(curve_of(curves, i)->hull) > tolerance) {
            GPtrArray *loop = bt_curves_new();
            g_ptr_array_add(loop, bt_curve_ref(curve_of(curves, i)));
            g_ptr_array_add(loops, loop);
        }
    }
    double least_gap;
    g_autoptr(GArray) chains = bt_curves_sort_into_chains(pieces, tolerance, &least_gap);
    for (guint i = 0; i < chains->len; i++) {
        const BtChain *chain = &g_array_index(chains, BtChain, i);
        GPtrArray *run = bt_curves_new();
        for (guint k = 0; k < chain->links->len; k++) {
            BtChainLink link = g_array_index(chain->links, BtChainLink, k);
            g_ptr_array_add(run,
                            (link.reversed ? bt_curve_reverse : bt_curve_ref)(pieces->pdata[link.index]));
        }
        g_ptr_array_add(chain->closed ? loops : open, run);
    }
    return loops;
}

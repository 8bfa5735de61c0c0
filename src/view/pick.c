#include "view/pick.h"

#include "geom/net.h"
#include "geom/trim-tree.h"
#include "model/nodes.h"
#include "view/screen-path.h"

#define SURFACE_PIXELS 0.5
#define SAME_PIXELS 0.25
#define MOST_HALVINGS 96

bool bt_pick_is_better(BtPick a, BtPick b)
{
    if (isinf(a.distance) || fabs(a.distance - b.distance) > SAME_PIXELS)
        return a.distance < b.distance;
    return a.depth < b.depth;
}

/* A spline's handles lie within its hull, which spares looking at them. */
static bool handles_may_show(const BtProjection *projection, BtRect rect, const BtResult *result)
{
    return result->handles &&
           (!result->object->type->plain || bt_screen_box_may_show(projection, result->hull, rect));
}

/* Of the handles `indices`, or with NULL of the first `count`, the nearest to the pointer, or else the
 * nearest to the viewer within `reach`. */
static BtPick best_handle(const BtProbe *probe, const BtResult *result, const int *indices, int count,
                          double reach, bool by_depth)
{
    const BtVec3 *points = bt_value_vectors(result->handles);
    BtPick best = bt_pick_miss();
    BtNodes nodes = {-1};
    for (int k = 0; k < count; k++) {
        int i = indices ? indices[k] : k;
        BtVec2 pixel;
        if (!bt_projection_to_pixel(probe->projection, points[i], &pixel))
            continue;
        BtPick pick = {i, bt_vec2_distance(pixel, probe->pixel)};
        if (pick.distance > reach)
            continue;
        pick.depth = bt_projection_depth(probe->projection, points[i]);
        bool is_better = by_depth && pick.depth != best.depth ? pick.depth < best.depth
                         : pick.distance != best.distance     ? pick.distance < best.distance
                                                              : i < best.point;
        if (!is_better || pick.depth > probe->farthest)
            continue;
        if (nodes.count < 0)
            nodes = bt_nodes_of(result->object);
        if (!bt_nodes_is_retracted(&nodes, points, i))
            best = pick;
    }
    return best;
}

static BtPick search_handles(const BtProbe *probe, const BtResult *result, double reach, bool by_depth)
{
    if (!bt_finder_is_for(probe->finder, result->handles->count))
        return best_handle(probe, result, NULL, result->handles->count, reach, by_depth);
    /* A hair wider, for rounding. */
    BtWedge wedge = bt_wedge(probe->projection, bt_rect_around(probe->pixel, reach + 0.01));
    g_autoptr(GArray) near = bt_finder_handles(probe->finder, result, &wedge);
    return near->len > 0
               ? best_handle(probe, result, (const int *)near->data, (int)near->len, reach, by_depth)
               : bt_pick_miss();
}

BtPick bt_pick_handle_within(const BtProbe *probe, const BtResult *result, double reach)
{
    if (!handles_may_show(probe->projection, bt_rect_around(probe->pixel, reach), result))
        return bt_pick_miss();
    BtPick nearest = search_handles(probe, result, reach, false);
    return nearest.point < 0
               ? nearest
               : search_handles(probe, result, MIN(nearest.distance + SAME_PIXELS, BT_POINT_REACH), true);
}

double bt_pick_reach_to_beat(BtPick best)
{
    return MIN(best.distance + SAME_PIXELS, BT_POINT_REACH);
}

void bt_pick_handles_in(const BtProjection *projection, BtRect rect, const BtResult *result, GArray *points)
{
    if (!handles_may_show(projection, rect, result))
        return;
    const BtVec3 *places = bt_value_vectors(result->handles);
    guint count = points->len;
    g_array_set_size(points, count + result->handles->count);
    for (int i = 0; i < result->handles->count; i++) {
        BtVec2 pixel;
        g_array_index(points, int, count) = i;
        count += bt_projection_to_pixel(projection, places[i], &pixel) && bt_rect_contains(rect, pixel);
    }
    g_array_set_size(points, count);
}

static void add_own_curve(BtScreenPath *path, const BtProbe *probe, const BtResult *result)
{
    BtWedge wedge = bt_wedge(probe->projection, path->clip);
    g_autoptr(GArray) tiles = bt_finder_tiles(probe->finder, result, 0, &wedge);
    for (guint i = 0; i < tiles->len; i++) {
        BtTile tile = g_array_index(tiles, BtTile, i);
        bt_screen_path_add_spans(path, result->shapes[0].curve, tile.from[BT_U], tile.to[BT_U]);
    }
}

BtPick bt_pick_wire(const BtProbe *probe, const BtResult *result, BtWireCache *wires)
{
    BtPick best = bt_pick_miss();
    BtRect near = bt_rect_around(probe->pixel, BT_LINE_REACH);
    if (!bt_box_is_empty(result->hull) && !bt_screen_box_may_show(probe->projection, result->hull, near))
        return best;

    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_wires_add(wires, list, result, (BtWireStyles){BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE},
                 probe->projection);
    g_auto(BtScreenPath) path = bt_screen_path(probe->projection, near);
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        if (mark->curve && result->n_shapes > 0 && mark->curve == result->shapes[0].curve)
            add_own_curve(&path, probe, result);
        else if (!mark->curve || bt_screen_box_may_show(probe->projection, mark->curve->hull, near))
            bt_screen_path_add_mark(&path, list, mark);
    }

    for (guint i = 0; i < path.segments->len; i++) {
        BtSegment segment = g_array_index(path.segments, BtSegment, i);
        BtPick pick = {-1, bt_segment_distance(segment.from, segment.to, probe->pixel), segment.depth};
        if (pick.distance <= BT_LINE_REACH && pick.depth <= probe->farthest && bt_pick_is_better(pick, best))
            best = pick;
    }
    return best;
}

static double side_length(const BtPatch *patch, int from, int to)
{
    return bt_vec2_distance(bt_screen_pixel(patch->points[from]), bt_screen_pixel(patch->points[to]));
}

/* The longest control polygon of the screen patch in one direction, in pixels. */
static double patch_extent(const BtPatch *patch, BtDirection direction)
{
    int stride[2] = {patch->degree[BT_V] + 1, 1};
    double longest = 0;
    for (int line = 0; line <= patch->degree[!direction]; line++) {
        double length = 0;
        for (int k = 0; k < patch->degree[direction]; k++) {
            int at = line * stride[!direction] + k * stride[direction];
            length += side_length(patch, at, at + stride[direction]);
        }
        longest = MAX(longest, length);
    }
    return longest;
}

/* Halves a screen patch, which it uses up, until the pieces over the pixel are points. */
static void search_patch(BtProbe *probe, const BtTrimTree *kept, BtPatch *patch, int halvings)
{
    int count = (patch->degree[BT_U] + 1) * (patch->degree[BT_V] + 1);
    for (; halvings < MOST_HALVINGS; halvings++) {
        if (!bt_screen_points_may_show(patch->points, count, bt_rect_around(probe->pixel, 0)))
            return;
        bool in_front = true;
        double nearest = INFINITY;
        for (int i = 0; i < count; i++) {
            in_front &= patch->points[i].w > 0;
            nearest = MIN(nearest, bt_screen_depth(probe->projection, patch->points[i]));
        }
        if (nearest >= probe->farthest)
            return;
        BtDirection direction = halvings % 2;
        if (in_front) {
            double along_u = patch_extent(patch, BT_U), along_v = patch_extent(patch, BT_V);
            if (MAX(along_u, along_v) < SURFACE_PIXELS) {
                if (bt_trim_tree_keeps(kept, bt_interval_at(patch->domain[BT_U], 0.5),
                                       bt_interval_at(patch->domain[BT_V], 0.5)))
                    probe->farthest = nearest;
                return;
            }
            direction = along_u > along_v ? BT_U : BT_V;
        } else if (halvings > 24) {
            return; /* the eye lies in the surface */
        }
        g_autofree BtPatch *first_half = bt_patch_copy(patch);
        bt_patch_split(patch, direction, 0.5, first_half, patch);
        search_patch(probe, kept, first_half, halvings + 1);
    }
}

typedef struct {
    const int *spans;
    int count;
} SpanRange;

static BtBox range_hull(const BtSurface *surface, const SpanRange range[2])
{
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    BtBox hull = bt_box_empty();
    for (int i = range[BT_U].spans[0] - u->degree; i <= range[BT_U].spans[range[BT_U].count - 1]; i++)
        for (int j = range[BT_V].spans[0] - v->degree; j <= range[BT_V].spans[range[BT_V].count - 1]; j++)
            hull = bt_box_add(hull, surface->points[bt_net_index(surface->basis, BT_U, i, j)]);
    return hull;
}

static void search_spans(BtProbe *probe, const BtSurface *surface, const BtTrimTree *kept,
                         const SpanRange range[2])
{
    if (!bt_screen_box_may_show(probe->projection, range_hull(surface, range),
                                bt_rect_around(probe->pixel, 0)))
        return;
    BtDirection longer = range[BT_U].count >= range[BT_V].count ? BT_U : BT_V;
    int half = range[longer].count / 2;
    if (half > 0) {
        SpanRange part[2] = {range[BT_U], range[BT_V]};
        part[longer].count = half;
        search_spans(probe, surface, kept, part);
        part[longer] = (SpanRange){range[longer].spans + half, range[longer].count - half};
        search_spans(probe, surface, kept, part);
        return;
    }
    g_autofree BtPatch *patch = bt_surface_span_patch(surface, range[BT_U].spans[0], range[BT_V].spans[0]);
    for (int i = 0; i < (patch->degree[BT_U] + 1) * (patch->degree[BT_V] + 1); i++)
        patch->points[i] = bt_screen_point(probe->projection, patch->points[i]);
    search_patch(probe, kept, patch, 0);
}

static void search_tile(BtProbe *probe, const BtSurface *surface, const BtTrimTree *kept, BtTile tile)
{
    g_autofree int *spans = g_new(int, tile.to[BT_U] - tile.from[BT_U] + tile.to[BT_V] - tile.from[BT_V]);
    SpanRange range[2];
    int count = 0;
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        const BtBasis *basis = &surface->basis[direction];
        int first = count, end = MIN(tile.to[direction] + basis->degree, bt_basis_n_functions(basis));
        for (int span = tile.from[direction] + basis->degree; span < end; span++)
            if (basis->knots[span] < basis->knots[span + 1])
                spans[count++] = span;
        if (count == first)
            return;
        range[direction] = (SpanRange){spans + first, count - first};
    }
    search_spans(probe, surface, kept, range);
}

double bt_pick_surface(const BtProbe *probe, const BtResult *result)
{
    BtProbe search = *probe;
    BtWedge wedge = bt_wedge(probe->projection, bt_rect_around(probe->pixel, 0));
    for (int i = 0; i < result->n_shapes; i++) {
        const BtSurface *surface = result->shapes[i].surface;
        if (!surface || !bt_wedge_meets(&wedge, surface->hull))
            continue;
        g_autoptr(GArray) tiles = bt_finder_tiles(probe->finder, result, i, &wedge);
        g_autoptr(BtTrimTree) kept = bt_trim_tree_new(result->shapes[i].trim, surface);
        for (guint k = 0; k < tiles->len; k++)
            search_tile(&search, surface, kept, g_array_index(tiles, BtTile, k));
    }
    return search.farthest;
}

double bt_pick_plane(const BtProbe *probe, const BtResult *result)
{
    double nearest = probe->farthest;
    for (int i = 0; i < result->n_shapes; i++) {
        const BtShape *shape = &result->shapes[i];
        BtVec3 hit;
        if (shape->kind == BT_SHAPE_PLANE &&
            bt_pick_on_plane(probe->projection, probe->pixel, shape->origin, shape->normal, &hit))
            nearest = MIN(nearest, bt_projection_depth(probe->projection, hit));
    }
    return nearest;
}

bool bt_pick_on_plane(const BtProjection *projection, BtVec2 pixel, BtVec3 origin, BtVec3 normal, BtVec3 *hit)
{
    BtRay ray = bt_projection_ray(projection, pixel);
    double slope = bt_vec3_dot(ray.direction, normal);
    if (fabs(slope) < 1e-6)
        return false;
    double distance = bt_vec3_dot(bt_vec3_sub(origin, ray.origin), normal) / slope;
    *hit = bt_ray_at(ray, distance);
    /* Rounding would leave the point a hair off the plane. */
    *hit = bt_vec3_add_scaled(*hit, normal, bt_vec3_dot(bt_vec3_sub(origin, *hit), normal));
    return projection->parallel || distance > 0;
}

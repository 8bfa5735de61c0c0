#include "view/pick.h"

#include "geom/trim-tree.h"
#include "model/nodes.h"
#include "view/screen-path.h"

#define SURFACE_PIXELS 0.5
#define MOST_HALVINGS 96

static BtRect around(BtVec2 pixel, double reach)
{
    return bt_rect_grow((BtRect){pixel, pixel}, reach);
}

bool bt_pick_is_better(BtPick a, BtPick b)
{
    if (isinf(a.distance) || fabs(a.distance - b.distance) > 0.25)
        return a.distance < b.distance;
    return a.depth < b.depth;
}

/* A spline's handles lie within its hull, which spares looking at them. */
static bool handles_may_show(const BtProjection *projection, BtRect rect, const BtResult *result)
{
    return result->handles &&
           (!result->object->type->plain || bt_screen_box_may_show(projection, result->hull, rect));
}

BtPick bt_pick_handle(const BtProbe *probe, const BtResult *result)
{
    BtPick best = bt_pick_miss();
    if (!handles_may_show(probe->projection, around(probe->pixel, BT_POINT_REACH), result))
        return best;
    const BtVec3 *points = bt_value_vectors(result->handles);
    BtNodes nodes = bt_nodes_of(result->object);
    for (int i = 0; i < result->handles->count; i++) {
        BtVec2 pixel;
        if (!bt_projection_to_pixel(probe->projection, points[i], &pixel))
            continue;
        BtPick pick = {i, bt_vec2_distance(pixel, probe->pixel),
                       bt_projection_depth(probe->projection, points[i])};
        if (pick.distance <= BT_POINT_REACH && pick.depth <= probe->farthest &&
            bt_pick_is_better(pick, best) && !bt_nodes_is_retracted(&nodes, points, i))
            best = pick;
    }
    return best;
}

void bt_pick_handles_in(const BtProjection *projection, BtRect rect, const BtResult *result, GArray *points)
{
    if (!handles_may_show(projection, rect, result))
        return;
    for (int i = 0; i < result->handles->count; i++) {
        BtVec2 pixel;
        if (bt_projection_to_pixel(projection, bt_value_vectors(result->handles)[i], &pixel) &&
            bt_rect_contains(rect, pixel))
            g_array_append_val(points, i);
    }
}

BtPick bt_pick_wire(const BtProbe *probe, const BtResult *result, BtWireCache *wires)
{
    BtPick best = bt_pick_miss();
    BtRect near = around(probe->pixel, BT_LINE_REACH);
    if (!bt_box_is_empty(result->hull) && !bt_screen_box_may_show(probe->projection, result->hull, near))
        return best;

    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_wires_add(wires, list, result, (BtWireStyles){BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE},
                 probe->projection);
    g_auto(BtScreenPath) path = bt_screen_path(probe->projection, near);
    for (guint i = 0; i < list->marks->len; i++)
        bt_screen_path_add_mark(&path, list, &g_array_index(list->marks, BtMark, i));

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
        if (!bt_screen_points_may_show(patch->points, count, around(probe->pixel, 0)))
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
            hull = bt_box_add(hull, surface->points[i % u->count * v->count + j % v->count]);
    return hull;
}

static void search_spans(BtProbe *probe, const BtSurface *surface, const BtTrimTree *kept,
                         const SpanRange range[2])
{
    if (!bt_screen_box_may_show(probe->projection, range_hull(surface, range), around(probe->pixel, 0)))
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

double bt_pick_surface(const BtProbe *probe, const BtResult *result)
{
    BtProbe search = *probe;
    for (int i = 0; i < result->n_shapes; i++) {
        const BtSurface *surface = result->shapes[i].surface;
        if (!surface || !bt_screen_box_may_show(probe->projection, surface->hull, around(probe->pixel, 0)))
            continue;
        int n_u, n_v;
        g_autofree int *u_spans = bt_basis_spans(&surface->basis[BT_U], &n_u);
        g_autofree int *v_spans = bt_basis_spans(&surface->basis[BT_V], &n_v);
        g_autoptr(BtTrimTree) kept = bt_trim_tree_new(result->shapes[i].trim, surface);
        search_spans(&search, surface, kept, (SpanRange[]){{u_spans, n_u}, {v_spans, n_v}});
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

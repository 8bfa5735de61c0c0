#include "view/pick.h"

#include "model/nodes.h"
#include "view/screen-path.h"

#define SAME_PIXELS 0.25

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
static BtPick best_handle(const BtPickQuery *query, const BtResult *result, const int *indices, int count,
                          double reach, bool by_depth)
{
    const BtVec3 *points = bt_value_vectors(result->handles);
    BtPick best = bt_pick_miss();
    BtNodes nodes = {-1};
    for (int k = 0; k < count; k++) {
        int i = indices ? indices[k] : k;
        BtVec2 pixel;
        if (!bt_projection_to_pixel(query->projection, points[i], &pixel))
            continue;
        BtPick pick = {i, bt_vec2_distance(pixel, query->pixel)};
        if (pick.distance > reach)
            continue;
        pick.depth = bt_projection_depth(query->projection, points[i]);
        bool is_better = by_depth && pick.depth != best.depth ? pick.depth < best.depth
                         : pick.distance != best.distance     ? pick.distance < best.distance
                                                              : i < best.point;
        if (!is_better || pick.depth > query->farthest)
            continue;
        if (nodes.count < 0)
            nodes = bt_nodes_of(result->object);
        if (!bt_nodes_is_retracted(&nodes, points, i))
            best = pick;
    }
    return best;
}

static BtPick search_handles(const BtPickQuery *query, const BtResult *result, double reach, bool by_depth)
{
    if (!bt_finder_is_for(query->finder, result->handles->count))
        return best_handle(query, result, NULL, result->handles->count, reach, by_depth);
    /* A hair wider, for rounding. */
    BtWedge wedge = bt_wedge(query->projection, bt_rect_around(query->pixel, reach + 0.01));
    g_autoptr(GArray) near = bt_finder_handles(query->finder, result, &wedge);
    return near->len > 0
               ? best_handle(query, result, (const int *)near->data, (int)near->len, reach, by_depth)
               : bt_pick_miss();
}

BtPick bt_pick_handle_within(const BtPickQuery *query, const BtResult *result, double reach)
{
    if (!handles_may_show(query->projection, bt_rect_around(query->pixel, reach), result))
        return bt_pick_miss();
    BtPick nearest = search_handles(query, result, reach, false);
    return nearest.point < 0
               ? nearest
               : search_handles(query, result, MIN(nearest.distance + SAME_PIXELS, BT_POINT_REACH), true);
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

static void add_own_curve(BtScreenPath *path, const BtPickQuery *query, const BtResult *result)
{
    BtWedge wedge = bt_wedge(query->projection, path->clip);
    g_autoptr(GArray) tiles = bt_finder_tiles(query->finder, result, 0, &wedge);
    for (guint i = 0; i < tiles->len; i++) {
        BtNetTile tile = g_array_index(tiles, BtNetTile, i);
        bt_screen_path_add_spans(path, result->shapes[0].curve, tile.from[BT_U], tile.to[BT_U]);
    }
}

BtPick bt_pick_wire(const BtPickQuery *query, const BtResult *result, BtWireCache *wires)
{
    BtPick best = bt_pick_miss();
    BtRect near = bt_rect_around(query->pixel, BT_LINE_REACH);
    if (!bt_box_is_empty(result->hull) && !bt_screen_box_may_show(query->projection, result->hull, near))
        return best;

    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_wires_add(wires, list, result, (BtWireStyles){BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE},
                 query->projection);
    g_auto(BtScreenPath) path = bt_screen_path(query->projection, near);
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        if (mark->curve && result->n_shapes > 0 && mark->curve == result->shapes[0].curve)
            add_own_curve(&path, query, result);
        else if (!mark->curve || bt_screen_box_may_show(query->projection, mark->curve->hull, near))
            bt_screen_path_add_mark(&path, list, mark);
    }

    for (guint i = 0; i < path.segments->len; i++) {
        BtSegment segment = g_array_index(path.segments, BtSegment, i);
        BtPick pick = {-1, bt_segment_distance(segment.from, segment.to, query->pixel), segment.depth};
        if (pick.distance <= BT_LINE_REACH && pick.depth <= query->farthest && bt_pick_is_better(pick, best))
            best = pick;
    }
    return best;
}

double bt_pick_plane(const BtPickQuery *query, const BtResult *result)
{
    double nearest = query->farthest;
    for (int i = 0; i < result->n_shapes; i++) {
        const BtShape *shape = &result->shapes[i];
        BtVec3 hit;
        if (shape->kind == BT_SHAPE_PLANE &&
            bt_pick_on_plane(query->projection, query->pixel, shape->origin, shape->normal, &hit))
            nearest = MIN(nearest, bt_projection_depth(query->projection, hit));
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

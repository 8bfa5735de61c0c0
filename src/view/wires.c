#include "view/wires.h"

#include "geom/border-curve.h"
#include "geom/face-curves.h"
#include "geom/net.h"
#include "model/nodes.h"
#include "view/pictures.h"
#include "view/scene-index.h"
#include "view/screen-path.h"

/* Per direction: a patch gets enough isocurves to show its form, and a dense net not so many that they blur.
 */
#define LEAST_STRIPS 4
#define MOST_STRIPS 32
/* Of a trimmed edge, as a part of its surface's size. */
#define EDGE_ACCURACY 1e-6
#define SMALL_PIXELS 24

typedef struct {
    GPtrArray *edges, *isocurves; /* BtCurve; the isocurves are NULL until they are needed */
} Wires;

struct BtWireCache {
    GHashTable *by_result; /* counted BtResult → Wires */
};

static void wires_free(Wires *wires)
{
    g_ptr_array_unref(wires->edges);
    g_clear_pointer(&wires->isocurves, g_ptr_array_unref);
    g_free(wires);
}

BtWireCache *bt_wire_cache_new(void)
{
    BtWireCache *cache = g_new(BtWireCache, 1);
    cache->by_result =
        g_hash_table_new_full(NULL, NULL, (GDestroyNotify)bt_result_unref, (GDestroyNotify)wires_free);
    return cache;
}

void bt_wire_cache_free(BtWireCache *cache)
{
    g_hash_table_unref(cache->by_result);
    g_free(cache);
}

void bt_wire_cache_prune(BtWireCache *cache, const BtScene *scene)
{
    GHashTableIter iter;
    const BtResult *result;
    g_hash_table_iter_init(&iter, cache->by_result);
    while (g_hash_table_iter_next(&iter, (gpointer *)&result, NULL))
        if (!bt_scene_holds(scene, result))
            g_hash_table_iter_remove(&iter);
}

void bt_wire_cache_follow(BtWireCache *cache, const BtScene *before, const BtScene *scene)
{
    for (int i = 0; i < before->n_items; i++) {
        const BtResult *result = before->items[i].result;
        if ((i >= scene->n_items || scene->items[i].result != result) && !bt_scene_holds(scene, result))
            g_hash_table_remove(cache->by_result, result);
    }
}

static bool is_closed(const BtSurface *surface, BtDirection direction)
{
    if (surface->basis[direction].periodic)
        return true;
    int n_u = surface->basis[BT_U].count, n_v = surface->basis[BT_V].count;
    int far = direction == BT_U ? (n_u - 1) * n_v : n_v - 1, stride = direction == BT_U ? 1 : n_v;
    for (int k = 0; k < (direction == BT_U ? n_v : n_u); k++)
        if (!bt_vec3_equal(surface->points[k * stride], surface->points[far + k * stride]))
            return false;
    return true;
}

/* Takes over the curve. One that has collapsed to a point, as at a sphere's pole, is no edge. */
static void add_edge(Wires *wires, const BtSurface *surface, BtCurve *curve)
{
    g_autoptr(BtCurve) edge = curve;
    if (bt_box_size(edge->hull) > 1e-12 * bt_box_size(surface->hull))
        g_ptr_array_add(wires->edges, g_steal_pointer(&edge));
}

/* Whether the surface closes round there, and goes on beyond. */
static bool is_seam(const BtSurface *surface, const BtTrimTree *kept, const BtBorder *border)
{
    if (border->edge == BT_EDGE_NONE || !is_closed(surface, bt_edge_fixed(border->edge)))
        return false;
    BtVec3 middle = bt_box_center(border->path->hull);
    double at[2] = {middle.x, middle.y};
    BtInterval domain = bt_basis_domain(&surface->basis[bt_edge_fixed(border->edge)]);
    at[bt_edge_fixed(border->edge)] = bt_edge_is_last(border->edge) ? domain.min : domain.max;
    return bt_trim_tree_keeps(kept, at[BT_U], at[BT_V]);
}

static void add_trimmed_edges(Wires *wires, const BtFace *face, const BtTrimTree *kept)
{
    g_autoptr(GArray) borders = bt_face_borders(face);
    for (guint i = 0; i < borders->len; i++) {
        const BtBorder *border = &g_array_index(borders, BtBorder, i);
        if (!is_seam(face->surface, kept, border))
            add_edge(wires, face->surface,
                     bt_border_curve(face->surface, border->path, bt_basis_domain(&border->path->basis),
                                     EDGE_ACCURACY * bt_box_size(face->surface->hull), NULL));
    }
}

static void add_isocurves(Wires *wires, const BtSurface *surface, const BtTrimTree *kept, BtDirection fixed)
{
    const BtBasis *basis = &surface->basis[fixed];
    int n_spans;
    g_autofree int *spans = bt_basis_spans(basis, &n_spans);
    bool closed = is_closed(surface, fixed);
    int least = closed ? 2 * LEAST_STRIPS : LEAST_STRIPS;
    int per_span = (least + n_spans - 1) / n_spans, stride = (n_spans + MOST_STRIPS - 1) / MOST_STRIPS;
    for (int s = 0; s < n_spans; s += stride) {
        BtInterval span = {basis->knots[spans[s]], basis->knots[spans[s] + 1]};
        for (int k = s == 0 && !closed; k < per_span; k++)
            g_ptr_array_extend_and_steal(
                wires->isocurves,
                bt_kept_isocurves(surface, kept, fixed, bt_interval_at(span, (double)k / per_span)));
    }
}

static void add_edges(Wires *wires, BtFace face)
{
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(face.trim, face.surface);
    if (kept)
        add_trimmed_edges(wires, &face, kept);
    for (BtDirection fixed = BT_U; fixed <= BT_V && !kept; fixed++)
        for (int last = 0; last < 2 && !is_closed(face.surface, fixed); last++)
            add_edge(wires, face.surface, bt_surface_edge(face.surface, bt_edge_of(fixed, last)));
}

static Wires *surface_wires(BtWireCache *cache, const BtResult *result)
{
    Wires *wires = g_hash_table_lookup(cache->by_result, result);
    if (wires)
        return wires;
    wires = g_new0(Wires, 1);
    wires->edges = bt_curves_new();
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].kind == BT_SHAPE_SURFACE)
            add_edges(wires, bt_shape_face(&result->shapes[i]));
    g_hash_table_insert(cache->by_result, bt_result_ref(result), wires);
    return wires;
}

const GPtrArray *bt_wires_edges(BtWireCache *cache, const BtResult *result)
{
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].kind == BT_SHAPE_SURFACE)
            return surface_wires(cache, result)->edges;
    return NULL;
}

const GPtrArray *bt_wires_isocurves(BtWireCache *cache, const BtResult *result)
{
    Wires *wires = surface_wires(cache, result);
    if (wires->isocurves)
        return wires->isocurves;
    wires->isocurves = bt_curves_new();
    for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
        if (shape->kind != BT_SHAPE_SURFACE)
            continue;
        g_autoptr(BtTrimTree) kept = bt_trim_tree_new(shape->trim, shape->surface);
        add_isocurves(wires, shape->surface, kept, BT_U);
        add_isocurves(wires, shape->surface, kept, BT_V);
    }
    return wires->isocurves;
}

static bool shows_small(const BtResult *result, const BtProjection *projection)
{
    double depth = bt_projection_depth(projection, bt_box_center(result->hull));
    return bt_box_size(result->hull) < SMALL_PIXELS * bt_projection_pixel_size(projection, depth);
}

static void add_curves(BtDisplayList *list, BtStyle style, const GPtrArray *curves)
{
    for (guint i = 0; i < curves->len; i++)
        bt_display_list_add_curve(list, style, curves->pdata[i]);
}

static void add_plane(BtDisplayList *list, BtStyle style, const BtShape *plane,
                      const BtProjection *projection)
{
    if (!projection->parallel || fabs(bt_vec3_dot(plane->normal, projection->ahead)) > 1e-9)
        return;
    BtVec3 along = bt_vec3_cross(plane->normal, projection->ahead);
    BtVec3 middle = bt_vec3_add_scaled(plane->origin, along,
                                       bt_vec3_dot(bt_vec3_sub(projection->eye, plane->origin), along));
    double reach = projection->pixel * (projection->width + projection->height);
    bt_display_list_add_line(list, style, bt_vec3_add_scaled(middle, along, -reach),
                             bt_vec3_add_scaled(middle, along, reach));
}

void bt_wires_add(BtWireCache *cache, BtDisplayList *list, const BtResult *result, BtWireStyles styles,
                  const BtProjection *projection)
{
    bt_pictures_add_outline(list, styles.edge, result);
    bool has_surface = false;
    for (int i = 0; i < result->n_shapes; i++) {
        const BtShape *shape = &result->shapes[i];
        if (shape->kind == BT_SHAPE_CURVE)
            bt_display_list_add_curve(list, styles.curve, shape->curve);
        else if (shape->kind == BT_SHAPE_PLANE)
            add_plane(list, styles.edge, shape, projection);
        else
            has_surface = true;
    }
    if (has_surface) {
        const Wires *wires = surface_wires(cache, result);
        /* A closed surface has no edges, so its isocurves must carry the outline. */
        if (wires->edges->len == 0)
            add_curves(list, styles.edge, bt_wires_isocurves(cache, result));
        else if (!styles.spares_isocurves || !shows_small(result, projection))
            add_curves(list, styles.isocurve, bt_wires_isocurves(cache, result));
        add_curves(list, styles.edge, wires->edges);
    }
}

/* Whether moving some of its control points changes its wires only nearby. */
static bool is_local(const BtResult *result, const BtProjection *projection)
{
    if (!result->object->type->plain || result->n_shapes != 1 || shows_small(result, projection))
        return false;
    const BtShape *shape = result->shapes;
    return shape->curve
               ? !shape->curve->basis.periodic
               : !shape->trim && !is_closed(shape->surface, BT_U) && !is_closed(shape->surface, BT_V);
}

/* The points of the runs of spans that a point belongs to, since a whole run may be painted as one chord. */
static int first_affected(const BtBasis *basis, int point)
{
    return MAX(point - basis->degree, 0) / BT_SPANS_PER_RUN * BT_SPANS_PER_RUN;
}

static int last_affected(const BtBasis *basis, int point)
{
    return MIN((point / BT_SPANS_PER_RUN + 1) * BT_SPANS_PER_RUN + basis->degree, basis->count) - 1;
}

BtBox bt_wires_change(const BtResult *before, const BtResult *after, const BtProjection *projection)
{
    BtBox whole = bt_box_union(bt_result_reach(before), bt_result_reach(after));
    if (!is_local(before, projection) || !is_local(after, projection))
        return whole;
    const BtSurface was = bt_shape_net(before->shapes), is = bt_shape_net(after->shapes);
    const BtBasis *u = &is.basis[BT_U], *v = &is.basis[BT_V];
    if (!bt_basis_equal(&was.basis[BT_U], u) || !bt_basis_equal(&was.basis[BT_V], v))
        return whole;

    int top = u->count, bottom = -1, left = v->count, right = -1;
    for (int point = 0; point < u->count * v->count; point++) {
        if (bt_vec3_equal(was.points[point], is.points[point]) &&
            bt_net_weight(&was, point) == bt_net_weight(&is, point))
            continue;
        top = MIN(top, point / v->count);
        bottom = point / v->count;
        left = MIN(left, point % v->count);
        right = MAX(right, point % v->count);
    }
    BtBox box = bt_box_empty();
    for (int i = first_affected(u, top); bottom >= 0 && i <= last_affected(u, bottom); i++)
        for (int j = first_affected(v, left); j <= last_affected(v, right); j++)
            box = bt_box_add(bt_box_add(box, was.points[i * v->count + j]), is.points[i * v->count + j]);
    return box;
}

static void add_polygon(BtDisplayList *list, const BtVec3 *points, const BtBasis *basis, int stride)
{
    int count = basis->count + basis->periodic;
    g_autofree BtVec3 *polygon = g_new(BtVec3, count);
    for (int i = 0; i < count; i++)
        polygon[i] = points[i % basis->count * stride];
    bt_display_list_add_polyline(list, BT_STYLE_NET, polygon, count);
}

static void add_arms(BtDisplayList *list, const BtNodes *nodes, const BtVec3 *points)
{
    for (int at = 0; nodes->degree > 1 && at < (nodes->count - 1) * nodes->degree; at += nodes->degree) {
        const BtVec3 *piece = points + at;
        bt_display_list_add_polyline(list, BT_STYLE_ARM, piece, 2);
        bt_display_list_add_polyline(list, BT_STYLE_ARM, piece + nodes->degree - 1, 2);
        if (nodes->degree > 3)
            bt_display_list_add_polyline(list, BT_STYLE_NET, piece + 1, nodes->degree - 1);
    }
}

void bt_wires_add_net(BtDisplayList *list, const BtResult *result)
{
    if (!result->object->type->plain || result->n_shapes == 0)
        return;
    const BtShape *shape = &result->shapes[0];
    BtNodes nodes = bt_nodes_of(result->object);
    if (nodes.count > 0) {
        add_arms(list, &nodes, shape->curve->points);
        return;
    }
    if (shape->kind == BT_SHAPE_CURVE) {
        add_polygon(list, shape->curve->points, &shape->curve->basis, 1);
        return;
    }
    const BtBasis *u = &shape->surface->basis[BT_U], *v = &shape->surface->basis[BT_V];
    for (int i = 0; i < u->count; i++)
        add_polygon(list, shape->surface->points + i * v->count, v, 1);
    for (int j = 0; j < v->count; j++)
        add_polygon(list, shape->surface->points + j, u, v->count);
}

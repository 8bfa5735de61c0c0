#include "tools/hit.h"

#include "tools/governed.h"
#include "tools/grouping.h"
#include "tools/selection-notes.h"
#include "view/chords.h"
#include "view/pick.h"

/* A point or line this little behind a surface, in pixels, still counts as lying on it. */
#define SINKING_PIXELS 12
#define CURVE_BONUS 3.0 /* pixels */

static const BtHit miss = {BT_HIT_NOTHING, -1, -1, INFINITY};

static bool can_pick(const BtItem *item)
{
    return !item->hidden && !item->locked;
}

GArray *bt_hit_items_near(const BtEditor *editor, const BtScene *scene, const BtPointer *pointer,
                          double reach)
{
    BtWedge wedge = bt_wedge(&pointer->projection, bt_rect_around(pointer->pixel, reach));
    return bt_finder_items(editor->finder, scene, &wedge);
}

static BtPickQuery probe_of(const BtEditor *editor, const BtPointer *pointer, double farthest)
{
    return (BtPickQuery){&pointer->projection, pointer->pixel, farthest, editor->finder};
}

static BtHit nearest_surface(const BtEditor *editor, const BtScene *scene, const BtPointer *pointer)
{
    BtPickQuery query = probe_of(editor, pointer, INFINITY);
    g_autoptr(GArray) items = bt_hit_items_near(editor, scene, pointer, 0);
    BtHit hit = miss;
    for (guint k = 0; k < items->len; k++) {
        int i = g_array_index(items, int, k);
        double depth = scene->items[i].hidden ? INFINITY : bt_pick_surface(&query, scene->items[i].result);
        if (depth < query.farthest) {
            query.farthest = depth;
            hit = (BtHit){BT_HIT_SURFACE, i, -1, depth};
        }
    }
    return hit;
}

double bt_hit_depth(const BtEditor *editor, const BtPointer *pointer)
{
    return nearest_surface(editor, editor->scene, pointer).depth;
}

static double just_behind(const BtPointer *pointer, double depth)
{
    return depth + SINKING_PIXELS * bt_projection_pixel_size(&pointer->projection, depth);
}

double bt_hit_farthest(const BtEditor *editor, const BtScene *scene, const BtPointer *pointer)
{
    return bt_pane_is_canvas(pointer->pane)
               ? INFINITY
               : just_behind(pointer, nearest_surface(editor, scene, pointer).depth);
}

typedef struct {
    BtPick pick;
    int item;
} Best;

static void consider(Best *best, BtPick pick, int item)
{
    if (bt_pick_is_better(pick, best->pick))
        *best = (Best){pick, item};
}

static void consider_shown(Best *best, const BtEditor *editor, const BtPointer *pointer, int index)
{
    const BtItem *item = &editor->scene->items[index];
    BtPickQuery query = probe_of(editor, pointer, INFINITY);
    BtPick pick = bt_pick_handle_within(&query, item->result, bt_pick_reach_to_beat(best->pick));
    if (pick.point < 0 || bt_rows_hold_point(bt_governed_rows(editor->scene, item), item->result, pick.point))
        return;
    /* Of points that look the same, a selected one is on top. */
    if (bt_selection_has_point(editor->selection, item->result->object->id, pick.point))
        pick.depth = -INFINITY;
    consider(best, pick, index);
}

static Best nearest_shown_point(const BtEditor *editor, const BtPointer *pointer, const GArray *near,
                                const char *shown)
{
    const BtSelectionNotes *notes = bt_editor_notes(editor);
    Best best = {bt_pick_miss(), -1};
    for (guint k = 0; k < near->len; k++) {
        int i = g_array_index(near, int, k);
        if (notes->items[i].is_selected && can_pick(&editor->scene->items[i]))
            consider_shown(&best, editor, pointer, i);
    }
    for (guint k = 0; k < near->len; k++)
        if (notes->items[g_array_index(near, int, k)].is_source)
            consider_shown(&best, editor, pointer, g_array_index(near, int, k));
    int last = shown ? bt_document_find(editor->scene->document, shown) : -1;
    if (last >= 0 && can_pick(&editor->scene->items[last]) && !notes->items[last].is_selected)
        consider_shown(&best, editor, pointer, last);
    return best;
}

static BtHit point_hit(const BtScene *scene, const BtPointer *pointer, Best best)
{
    BtVec3 point = bt_value_vectors(scene->items[best.item].result->handles)[best.pick.point];
    return (BtHit){BT_HIT_POINT, best.item, best.pick.point,
                   bt_projection_depth(&pointer->projection, point)};
}

static BtHit nearest_plane(const BtEditor *editor, const BtPointer *pointer, const GArray *near)
{
    BtPickQuery query = probe_of(editor, pointer, INFINITY);
    BtHit hit = miss;
    for (guint k = 0; k < near->len; k++) {
        const BtItem *item = &editor->scene->items[g_array_index(near, int, k)];
        double depth = can_pick(item) ? bt_pick_plane(&query, item->result) : INFINITY;
        if (depth < hit.depth)
            hit = (BtHit){BT_HIT_PLANE, g_array_index(near, int, k), -1, depth};
    }
    return hit;
}

/* A fresh copy lies exactly on its original, and it is the copy that the user means. */
static BtHit prefer_selected(const BtEditor *editor, const BtPointer *pointer, const GArray *near,
                             BtHit surface)
{
    BtPickQuery query = probe_of(editor, pointer, nextafter(surface.depth, INFINITY));
    for (guint k = 0; k < near->len && surface.item >= 0; k++) {
        int i = g_array_index(near, int, k);
        const BtItem *item = &editor->scene->items[i];
        if (bt_editor_notes(editor)->items[i].is_selected && can_pick(item) &&
            bt_pick_surface(&query, item->result) < query.farthest)
            surface.item = i;
    }
    return surface;
}

static bool has_surface(const BtResult *result)
{
    return result->n_shapes > 0 && result->shapes[0].kind == BT_SHAPE_SURFACE;
}

static bool can_reach(const BtEditor *editor, int index)
{
    const BtItem *item = &editor->scene->items[index];
    return can_pick(item) || (bt_editor_notes(editor)->items[index].is_source && !has_surface(item->result));
}

static Best nearest_point(const BtEditor *editor, const BtPickQuery *query, const GArray *near)
{
    Best best = {bt_pick_miss(), -1};
    for (guint k = 0; k < near->len; k++) {
        int i = g_array_index(near, int, k);
        if (can_reach(editor, i))
            consider(&best,
                     bt_pick_handle_within(query, editor->scene->items[i].result,
                                           bt_pick_reach_to_beat(best.pick)),
                     i);
    }
    return best;
}

static Best nearest_line(const BtEditor *editor, const BtPickQuery *query, const GArray *near, bool solid)
{
    Best curve = {bt_pick_miss(), -1}, line = curve;
    for (guint k = 0; k < near->len; k++) {
        int i = g_array_index(near, int, k);
        const BtResult *result = editor->scene->items[i].result;
        if (!can_reach(editor, i) || (solid && has_surface(result)))
            continue;
        BtPick pick = bt_pick_wire(query, result, editor->wires);
        if (bt_editor_notes(editor)->items[i].is_covered)
            pick.depth = nextafter(pick.depth, -INFINITY); /* a fresh copy is on top of its original */
        bool is_curve = result->n_shapes > 0 && result->shapes[0].curve;
        /* A curve that is made from an edge has nothing to drag, so what lies under it comes first. */
        consider(is_curve && result->handles ? &curve : &line, pick, i);
    }
    /* A profile lies on what is made from it, and must still be the easier to hit. */
    return curve.item >= 0 && curve.pick.distance <= line.pick.distance + CURVE_BONUS ? curve : line;
}

BtHit bt_hit_find(const BtEditor *editor, const BtPointer *pointer, const char *shown)
{
    const BtScene *scene = editor->scene;
    g_autoptr(GArray) near = bt_hit_items_near(editor, scene, pointer, BT_POINT_REACH);
    Best point = nearest_shown_point(editor, pointer, near, shown);
    if (point.item >= 0)
        return point_hit(scene, pointer, point);

    /* The canvas is a wire frame, in which surfaces hide nothing. */
    bool solid = !bt_pane_is_canvas(pointer->pane);
    BtHit surface = solid ? nearest_surface(editor, scene, pointer) : miss;
    BtPickQuery query = probe_of(editor, pointer, solid ? just_behind(pointer, surface.depth) : INFINITY);
    point = nearest_point(editor, &query, near);
    if (point.item >= 0)
        return point_hit(scene, pointer, point);
    Best line = nearest_line(editor, &query, near, solid);
    if (line.item >= 0)
        return (BtHit){BT_HIT_LINE, line.item, -1, line.pick.depth};

    surface =
        prefer_selected(editor, pointer, near, solid ? surface : nearest_surface(editor, scene, pointer));
    if (surface.item < 0 && solid)
        return nearest_plane(editor, pointer, near);
    return surface.item >= 0 && can_pick(&scene->items[surface.item]) ? surface : miss;
}

BtHit bt_hit_find_rendered(const BtEditor *editor, const BtPointer *pointer)
{
    const BtScene *scene = editor->scene;
    g_autoptr(GArray) near = bt_hit_items_near(editor, scene, pointer, BT_LINE_REACH);
    BtHit surface = nearest_surface(editor, scene, pointer), plane = nearest_plane(editor, pointer, near);
    BtHit hit = just_behind(pointer, plane.depth) < surface.depth ? plane : surface;
    BtPickQuery query = probe_of(editor, pointer, just_behind(pointer, hit.depth));
    Best tube = {bt_pick_miss(), -1};
    for (guint k = 0; k < near->len; k++) {
        const BtItem *item = &scene->items[g_array_index(near, int, k)];
        if (can_pick(item) && !item->feeds_surface && item->result->n_shapes > 0 &&
            item->result->shapes[0].curve)
            consider(&tube, bt_pick_wire(&query, item->result, editor->wires), g_array_index(near, int, k));
    }
    if (tube.item >= 0)
        return (BtHit){BT_HIT_LINE, tube.item, -1, tube.pick.depth};
    return hit.item >= 0 && can_pick(&scene->items[hit.item])
               ? (BtHit){BT_HIT_SURFACE, hit.item, -1, hit.depth}
               : miss;
}

bool bt_object_is_free_curve(const BtObject *object)
{
    return object->type == &bt_curve_type || object->type == &bt_interpolate_type;
}

double bt_hit_parameter(const BtCurve *curve, const BtPointer *pointer)
{
    g_autoptr(GArray) chords = g_array_new(FALSE, FALSE, sizeof(BtChord));
    bt_chords_near(&pointer->projection, pointer->pixel, 2 * BT_LINE_REACH, curve, chords);
    bt_chords_sort(chords);
    return chords->len > 0
               ? bt_chord_nearest(&pointer->projection, &g_array_index(chords, BtChord, 0), pointer->pixel)
               : bt_basis_domain(&curve->basis).min;
}

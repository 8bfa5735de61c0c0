#include "tools/hit.h"

#include "tools/governed.h"
#include "tools/grouping.h"
#include "tools/lineage.h"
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

static BtHit nearest_surface(const BtScene *scene, const BtPointer *pointer)
{
    BtProbe probe = {&pointer->projection, pointer->pixel, INFINITY};
    BtHit hit = miss;
    for (int i = 0; i < scene->n_items; i++) {
        double depth = scene->items[i].hidden ? INFINITY : bt_pick_surface(&probe, scene->items[i].result);
        if (depth < probe.farthest) {
            probe.farthest = depth;
            hit = (BtHit){BT_HIT_SURFACE, i, -1, depth};
        }
    }
    return hit;
}

double bt_hit_depth(const BtScene *scene, const BtPointer *pointer)
{
    return nearest_surface(scene, pointer).depth;
}

static double just_behind(const BtPointer *pointer, double depth)
{
    return depth + SINKING_PIXELS * bt_projection_pixel_size(&pointer->projection, depth);
}

double bt_hit_farthest(const BtScene *scene, const BtPointer *pointer)
{
    return bt_pane_is_canvas(pointer->pane) ? INFINITY : just_behind(pointer, bt_hit_depth(scene, pointer));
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

static void consider_shown(Best *best, const BtEditor *editor, const BtPointer *pointer, const char *id,
                           bool is_source)
{
    int item = id ? bt_document_find(editor->scene->document, id) : -1;
    if (item < 0 || !(is_source || can_pick(&editor->scene->items[item])))
        return;
    BtProbe probe = {&pointer->projection, pointer->pixel, INFINITY};
    BtPick pick = bt_pick_handle(&probe, editor->scene->items[item].result);
    if (bt_rows_hold_point(bt_governed_rows(editor->scene, &editor->scene->items[item]),
                           editor->scene->items[item].result, pick.point))
        return;
    /* Of points that look the same, a selected one is on top. */
    if (bt_selection_has_point(editor->selection, id, pick.point))
        pick.depth = -INFINITY;
    consider(best, pick, item);
}

static Best nearest_shown_point(const BtEditor *editor, const BtPointer *pointer, const BtSelection *sources,
                                const char *shown)
{
    Best best = {bt_pick_miss(), -1};
    for (int i = 0; i < bt_selection_count(editor->selection); i++)
        consider_shown(&best, editor, pointer, bt_selection_get(editor->selection, i)->id, false);
    for (int i = 0; i < bt_selection_count(sources); i++)
        consider_shown(&best, editor, pointer, bt_selection_get(sources, i)->id, true);
    consider_shown(&best, editor, pointer, shown, false);
    return best;
}

static BtHit point_hit(const BtScene *scene, const BtPointer *pointer, Best best)
{
    BtVec3 point = bt_value_vectors(scene->items[best.item].result->handles)[best.pick.point];
    return (BtHit){BT_HIT_POINT, best.item, best.pick.point,
                   bt_projection_depth(&pointer->projection, point)};
}

static BtHit nearest_plane(const BtScene *scene, const BtPointer *pointer)
{
    BtProbe probe = {&pointer->projection, pointer->pixel, INFINITY};
    BtHit hit = miss;
    for (int i = 0; i < scene->n_items; i++) {
        double depth = can_pick(&scene->items[i]) ? bt_pick_plane(&probe, scene->items[i].result) : INFINITY;
        if (depth < hit.depth)
            hit = (BtHit){BT_HIT_PLANE, i, -1, depth};
    }
    return hit;
}

/* A fresh copy lies exactly on its original, and it is the copy that the user means. */
static BtHit prefer_selected(const BtEditor *editor, const BtPointer *pointer, BtHit surface)
{
    if (surface.item < 0)
        return surface;
    BtProbe probe = {&pointer->projection, pointer->pixel, nextafter(surface.depth, INFINITY)};
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        int item = bt_document_find(editor->scene->document, bt_selection_get(editor->selection, i)->id);
        if (item >= 0 && can_pick(&editor->scene->items[item]) &&
            bt_pick_surface(&probe, editor->scene->items[item].result) < probe.farthest)
            surface.item = item;
    }
    return surface;
}

static bool has_surface(const BtResult *result)
{
    return result->n_shapes > 0 && result->shapes[0].kind == BT_SHAPE_SURFACE;
}

BtHit bt_hit_find(const BtEditor *editor, const BtPointer *pointer, const char *shown)
{
    const BtScene *scene = editor->scene;
    g_autoptr(BtSelection) sources = bt_selection_sources(editor->selection, scene);
    Best shown_point = nearest_shown_point(editor, pointer, sources, shown);
    if (shown_point.item >= 0)
        return point_hit(scene, pointer, shown_point);

    /* The canvas is a wire frame, in which surfaces hide nothing. */
    bool solid = !bt_pane_is_canvas(pointer->pane);
    BtHit surface = nearest_surface(scene, pointer);
    BtProbe probe = {&pointer->projection, pointer->pixel,
                     solid ? just_behind(pointer, surface.depth) : INFINITY};

    Best point = {bt_pick_miss(), -1}, curve = point, line = point;
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (!can_pick(item) &&
            (has_surface(item->result) || !bt_selection_find(sources, item->result->object->id)))
            continue;
        consider(&point, bt_pick_handle(&probe, item->result), i);
        if (point.item >= 0 || (solid && has_surface(item->result)))
            continue;
        BtPick pick = bt_pick_wire(&probe, item->result, editor->wires);
        if (bt_selection_covers(editor->selection, scene, item->result->object))
            pick.depth = nextafter(pick.depth, -INFINITY); /* a fresh copy is on top of its original */
        bool is_curve = item->result->n_shapes > 0 && item->result->shapes[0].curve;
        /* A curve that is made from an edge has nothing to drag, so what lies under it comes first. */
        consider(is_curve && item->result->handles ? &curve : &line, pick, i);
    }
    if (point.item >= 0)
        return point_hit(scene, pointer, point);
    /* A profile lies on what is made from it, and must still be the easier to hit. */
    if (curve.item >= 0 && curve.pick.distance <= line.pick.distance + CURVE_BONUS)
        line = curve;
    if (line.item >= 0)
        return (BtHit){BT_HIT_LINE, line.item, -1, line.pick.depth};
    surface = prefer_selected(editor, pointer, surface);
    if (surface.item < 0 && solid)
        return nearest_plane(scene, pointer);
    return surface.item >= 0 && can_pick(&scene->items[surface.item]) ? surface : miss;
}

BtHit bt_hit_find_rendered(const BtEditor *editor, const BtPointer *pointer)
{
    const BtScene *scene = editor->scene;
    BtHit surface = nearest_surface(scene, pointer), plane = nearest_plane(scene, pointer);
    BtHit hit = just_behind(pointer, plane.depth) < surface.depth ? plane : surface;
    BtProbe probe = {&pointer->projection, pointer->pixel, just_behind(pointer, hit.depth)};
    Best tube = {bt_pick_miss(), -1};
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (can_pick(item) && !item->feeds_surface && item->result->n_shapes > 0 &&
            item->result->shapes[0].curve)
            consider(&tube, bt_pick_wire(&probe, item->result, editor->wires), i);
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

#include "tools/snap-targets.h"

#include <glib/gi18n-lib.h>

#include "geom/corners.h"
#include "geom/landmarks.h"
#include "model/nodes.h"
#include "tools/grouping.h"
#include "tools/hit.h"
#include "view/chords.h"
#include "view/screen-path.h"

/* In a tangle only the nearest are looked at closely. */
#define MOST_CHORDS 64
#define MOST_MEASURED 6
/* A longer curve cannot be measured afresh at every motion of the pointer. */
#define MOST_POINTS_MEASURED 5000
/* In pixels: what each place further down BtSnapKind adds to a target's distance. */
#define HANDICAP 0.4

typedef struct {
    const BtSnapQuery *query;
    const BtProjection *projection;
    const BtAids *aids;
    BtRect near;
    GArray *curves, *edges; /* BtChord */
    double farthest;        /* the depth beyond which a surface hides things; NAN until it is needed */
    double score;
    BtSnapMark best;
} Search;

static bool wants(const Search *search, BtSnapKind kind)
{
    return bt_aids_snap_to(search->aids, kind);
}

static bool is_hidden(Search *search, BtVec3 place)
{
    if (isnan(search->farthest))
        search->farthest = bt_hit_farthest(search->query->editor->scene, &search->query->pointer);
    return bt_projection_depth(search->projection, place) > search->farthest;
}

static void offer(Search *search, BtSnapKind kind, const char *name, BtVec3 place)
{
    BtVec2 pixel;
    if (!wants(search, kind) || !bt_projection_to_pixel(search->projection, place, &pixel))
        return;
    double distance = bt_vec2_distance(pixel, search->query->pointer.pixel),
           score = distance + HANDICAP * kind;
    if (distance <= BT_SNAP_REACH && score < search->score && !is_hidden(search, place)) {
        search->score = score;
        search->best = (BtSnapMark){name, place};
    }
}

/* A computed coordinate that is a short decimal but for rounding becomes that decimal. */
static BtVec3 tidy(BtVec3 place, const BtCurve *curve)
{
    double size = bt_box_size(curve->hull), noise = 1e-13 * size;
    BtVec3 round = size > 0 ? bt_round_to_pixel(place, 1e-7 * size) : place;
    return bt_vec3(fabs(round.x - place.x) <= noise ? round.x : place.x,
                   fabs(round.y - place.y) <= noise ? round.y : place.y,
                   fabs(round.z - place.z) <= noise ? round.z : place.z);
}

static BtVec3 place_on(const BtCurve *curve, double t)
{
    return tidy(bt_curve_point(curve, t), curve);
}

/* `shown` is the object as the preview has it, if some of its points are being dragged. */
static void offer_points(Search *search, const BtResult *result, const BtResult *shown)
{
    const BtSelection *selection = search->query->editor->selection;
    const char *id = result->object->id;
    bool is_net = result->object->type == &bt_surface_type && !bt_selection_find(selection, id);
    BtSnapKind kind = is_net || !wants(search, BT_SNAP_POINTS) ? BT_SNAP_NETS : BT_SNAP_POINTS;
    if (!result->handles || (kind == BT_SNAP_NETS && result->object->type != &bt_surface_type && !shown) ||
        (shown && (!shown->handles || shown->handles->count != result->handles->count)))
        return;
    const BtVec3 *points = bt_value_vectors(result->handles);
    const BtCurve *curve = result->n_shapes == 1 ? result->shapes[0].curve : NULL;
    for (int i = 0; i < result->handles->count && (shown || wants(search, kind)); i++) {
        if (shown &&
            (!bt_vec3_equal(points[i], bt_value_vectors(shown->handles)[i]) ||
             bt_vec3_equal(points[i], *search->query->dragged) || bt_selection_has_point(selection, id, i)))
            continue;
        if (kind == BT_SNAP_POINTS || !curve)
            offer(search, kind, _("Control point"), points[i]);
        if (shown && curve && !curve->basis.periodic && (i == 0 || i == result->handles->count - 1))
            offer(search, BT_SNAP_ENDS, _("End"), points[i]);
    }
}

static void offer_centers(Search *search, const BtResult *result)
{
    if (g_strcmp0(result->object->type->handles, "center") == 0 && result->handles) {
        offer(search, BT_SNAP_CENTERS, _("Centre"), *bt_value_vectors(result->handles));
        return;
    }
    BtVec3 center;
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].curve && bt_curve_conic_center(result->shapes[i].curve, &center))
            offer(search, BT_SNAP_CENTERS, _("Centre"), tidy(center, result->shapes[i].curve));
}

static void collect(const Search *search, const BtCurve *curve, GArray *chords)
{
    bt_chords_near(search->projection, search->query->pointer.pixel, BT_SNAP_REACH, curve, chords);
}

static void search_item(Search *search, int item)
{
    const BtEditor *editor = search->query->editor;
    const BtResult *result = editor->committed->items[item].result;
    bool is_near = bt_screen_box_may_show(search->projection, result->hull, search->near);
    /* A centre may lie outside the hull, and an arc's does. */
    bool may_have_center = !result->object->type->plain || (result->n_shapes > 0 && result->shapes[0].curve &&
                                                            result->shapes[0].curve->weights);
    if (!is_near && !may_have_center)
        return;
    if (search->query->dragged) {
        const BtItem *shown = bt_scene_find(editor->scene, result->object->id);
        const BtSelected *selected = bt_selection_find(editor->selection, result->object->id);
        bool by_points = editor->selection->n_points > 0;
        if (!shown ||
            (!by_points && bt_selection_covers(editor->selection, editor->committed, result->object)))
            return;
        if (shown->result != result || (selected && selected->points->len > 0)) {
            offer_points(search, result, shown->result);
            return;
        }
    }
    if (wants(search, BT_SNAP_CENTERS))
        offer_centers(search, result);
    offer_points(search, result, NULL);
    if (!is_near)
        return;
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].curve)
            collect(search, result->shapes[i].curve, search->curves);
    const GPtrArray *edges = bt_wires_edges(editor->wires, result);
    for (guint i = 0; edges && i < edges->len; i++)
        collect(search, edges->pdata[i], search->edges);
}

/* `knot` is the index of the last of the equal knots that start a span, or the first of those that end it. */
static void offer_knot(Search *search, const BtCurve *curve, int knot, int outward, bool is_edge)
{
    const BtBasis *basis = &curve->basis;
    BtInterval domain = bt_basis_domain(basis);
    double t = basis->knots[knot];
    if ((t == domain.min || t == domain.max) && !bt_curve_is_closed(curve))
        offer(search, BT_SNAP_ENDS, is_edge ? _("Corner") : _("End"), bt_curve_point(curve, t));
    else if (!is_edge && basis->knots[knot + outward * (basis->degree - 1)] == t)
        offer(search, BT_SNAP_ENDS, _("Node"), bt_curve_point(curve, t));
}

static void offer_ends(Search *search, const GArray *chords)
{
    for (guint i = 0; i < chords->len; i++) {
        const BtChord *chord = &g_array_index(chords, BtChord, i);
        BtInterval span = bt_basis_span_interval(&chord->curve->basis, chord->span);
        if (chord->t.min == span.min)
            offer_knot(search, chord->curve, chord->span, -1, chords == search->edges);
        if (chord->t.max == span.max)
            offer_knot(search, chord->curve, chord->span + 1, 1, chords == search->edges);
    }
}

/* Each side of a polygon and each piece between nodes has a midpoint of its own. */
static void offer_midpoints(Search *search)
{
    BtChord measured[MOST_MEASURED];
    int count = 0;
    for (guint i = 0; i < search->curves->len && count < MOST_MEASURED; i++) {
        BtChord part = g_array_index(search->curves, BtChord, i);
        const BtBasis *basis = &part.curve->basis;
        bool by_pieces = basis->degree == 1 || bt_basis_count_nodes(basis) > 0;
        part.t = by_pieces ? bt_basis_span_interval(basis, part.span) : bt_basis_domain(basis);
        bool is_new = by_pieces || basis->count <= MOST_POINTS_MEASURED;
        for (int k = 0; k < count; k++)
            is_new &= measured[k].curve != part.curve || measured[k].t.min != part.t.min;
        if (!is_new)
            continue;
        measured[count++] = part;
        offer(search, BT_SNAP_MIDPOINTS, _("Midpoint"),
              place_on(part.curve, bt_curve_halfway(part.curve, part.t)));
    }
}

static void offer_crossing(Search *search, const BtChord *a, const BtChord *b)
{
    double t[2];
    if (!bt_chords_cross(search->projection, a, b, t))
        return;
    BtVec3 on_a = place_on(a->curve, t[0]), on_b = place_on(b->curve, t[1]);
    /* A canvas flattens the model, so there it is enough that the curves seem to cross. */
    double size = fmax(bt_box_size(a->curve->hull), bt_box_size(b->curve->hull));
    if (bt_pane_is_canvas(search->query->pointer.pane) || bt_vec3_distance(on_a, on_b) <= 1e-7 * size)
        offer(search, BT_SNAP_INTERSECTIONS, _("Intersection"),
              a->curve->basis.degree < b->curve->basis.degree ? on_a : on_b);
}

/* Surfaces' edges cross each other all over a wire frame, so a crossing needs at least one real curve. */
static void offer_crossings(Search *search)
{
    g_autoptr(GArray) others = g_array_copy(search->edges);
    for (guint i = 0; i < search->query->guides->len; i++)
        collect(search, search->query->guides->pdata[i], others);
    for (guint i = 0; i < search->curves->len; i++) {
        const BtChord *chord = &g_array_index(search->curves, BtChord, i);
        for (guint k = 0; k < i; k++)
            offer_crossing(search, chord, &g_array_index(search->curves, BtChord, k));
        for (guint k = 0; k < others->len; k++)
            offer_crossing(search, chord, &g_array_index(others, BtChord, k));
    }
}

static void offer_nearest(Search *search, const GArray *chords, const char *name)
{
    for (guint i = 0; i < chords->len; i++) {
        const BtChord *chord = &g_array_index(chords, BtChord, i);
        double t = bt_chord_nearest(search->projection, chord, search->query->pointer.pixel);
        offer(search, BT_SNAP_CURVES, name, place_on(chord->curve, t));
    }
}

static void keep_nearest(GArray *chords)
{
    bt_chords_sort(chords);
    g_array_set_size(chords, MIN(chords->len, MOST_CHORDS));
}

bool bt_snap_find_target(const BtSnapQuery *query, BtSnapMark *mark)
{
    g_autoptr(GArray) curves = g_array_new(FALSE, FALSE, sizeof(BtChord));
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(BtChord));
    const BtScene *scene = query->editor->committed;
    BtRect near = bt_rect_grow((BtRect){query->pointer.pixel, query->pointer.pixel}, BT_SNAP_REACH);
    Search search = {query,   &query->pointer.projection, &query->editor->aids, near, curves, edges, NAN,
                     INFINITY};
    for (int i = 0; i < scene->n_items; i++)
        if (!scene->items[i].hidden)
            search_item(&search, i);
    offer_ends(&search, curves);
    offer_ends(&search, edges);
    keep_nearest(curves);
    keep_nearest(edges);
    if (wants(&search, BT_SNAP_INTERSECTIONS))
        offer_crossings(&search);
    if (wants(&search, BT_SNAP_MIDPOINTS))
        offer_midpoints(&search);
    if (wants(&search, BT_SNAP_CURVES) && !search.best.name) {
        offer_nearest(&search, curves, _("On curve"));
        offer_nearest(&search, edges, _("On edge"));
    }
    *mark = search.best;
    return mark->name;
}

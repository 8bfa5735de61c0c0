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
#define CHORD_SLACK 0.5
/* Among more objects than these, a target is first looked for right under the pointer. */
#define FEW_OBJECTS 24
#define FIRST_REACH 2.5

typedef struct {
    const BtSnapQuery *query;
    const BtProjection *projection;
    const BtAids *aids;
    GArray *curves, *edges; /* BtChord */
    double farthest;        /* the depth beyond which a surface hides things; NAN until it is needed */
    double score;
    double reach; /* in pixels */
    BtSnapMark best;
} Search;

static bool wants(const Search *search, BtSnapKind kind)
{
    return bt_aids_snap_to(search->aids, kind);
}

/* Nothing farther from the pointer can beat the best so far. The chords stray a little from their curves. */
static double reach_of(const Search *search)
{
    return MIN(search->score + CHORD_SLACK, search->reach);
}

static bool may_win(const Search *search, BtSnapKind kind, const BtChord *chord)
{
    return chord->distance - CHORD_SLACK + HANDICAP * kind < search->score;
}

static BtWedge wedge_of(const Search *search)
{
    return bt_wedge(search->projection, bt_rect_around(search->query->pointer.pixel, reach_of(search)));
}

static bool is_hidden(Search *search, BtVec3 place)
{
    if (isnan(search->farthest))
        search->farthest =
            bt_hit_farthest(search->query->editor, search->query->editor->scene, &search->query->pointer);
    return bt_projection_depth(search->projection, place) > search->farthest;
}

/* `name` is marked with N_(). */
static void offer(Search *search, BtSnapKind kind, const char *name, BtVec3 place)
{
    BtVec2 pixel;
    if (!wants(search, kind) || !bt_projection_to_pixel(search->projection, place, &pixel))
        return;
    double distance = bt_vec2_distance(pixel, search->query->pointer.pixel),
           score = distance + HANDICAP * kind;
    if (distance <= BT_SNAP_REACH && score < search->score && !is_hidden(search, place)) {
        search->score = score;
        search->best = (BtSnapMark){_(name), place};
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
    if (!shown && !wants(search, kind))
        return;
    BtWedge wedge = wedge_of(search);
    g_autoptr(GArray) near = bt_finder_handles(search->query->editor->finder, result, &wedge);
    for (int k = 0; k < (near ? (int)near->len : result->handles->count); k++) {
        int i = near ? g_array_index(near, int, k) : k;
        if (shown &&
            (!bt_vec3_equal(points[i], bt_value_vectors(shown->handles)[i]) ||
             bt_vec3_equal(points[i], *search->query->dragged) || bt_selection_has_point(selection, id, i)))
            continue;
        if (kind == BT_SNAP_POINTS || !curve)
            offer(search, kind, N_("Control point"), points[i]);
        if (shown && curve && !curve->basis.periodic && (i == 0 || i == result->handles->count - 1))
            offer(search, BT_SNAP_ENDS, N_("Endpoint"), points[i]);
    }
}

static void offer_centers(Search *search, const BtResult *result)
{
    if (g_strcmp0(result->object->type->handles, "center") == 0 && result->handles) {
        offer(search, BT_SNAP_CENTERS, N_("Centre"), *bt_value_vectors(result->handles));
        return;
    }
    BtVec3 center;
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].curve && bt_curve_conic_center(result->shapes[i].curve, &center))
            offer(search, BT_SNAP_CENTERS, N_("Centre"), tidy(center, result->shapes[i].curve));
}

static void collect(const Search *search, const BtCurve *curve, GArray *chords)
{
    bt_chords_near(search->projection, search->query->pointer.pixel, reach_of(search), curve, chords);
}

/* False if the item moves with the drag, so that its curves are no targets. */
static bool offer_places(Search *search, const BtResult *result)
{
    const BtEditor *editor = search->query->editor;
    if (search->query->dragged) {
        const BtItem *shown = bt_scene_find(editor->scene, result->object->id);
        const BtSelected *selected = bt_selection_find(editor->selection, result->object->id);
        bool by_points = editor->selection->n_points > 0;
        if (!shown ||
            (!by_points && bt_selection_covers(editor->selection, editor->committed, result->object)))
            return false;
        if (shown->result != result || (selected && selected->points->len > 0)) {
            offer_points(search, result, shown->result);
            return false;
        }
    }
    if (wants(search, BT_SNAP_CENTERS))
        offer_centers(search, result);
    offer_points(search, result, NULL);
    return true;
}

static void collect_own_curve(const Search *search, const BtResult *result, int shape, const BtWedge *wedge)
{
    g_autoptr(GArray) tiles = bt_finder_tiles(search->query->editor->finder, result, shape, wedge);
    for (guint i = 0; i < tiles->len; i++) {
        BtNetTile tile = g_array_index(tiles, BtNetTile, i);
        bt_chords_near_part(search->projection, search->query->pointer.pixel, reach_of(search),
                            result->shapes[shape].curve, tile.from[BT_U], tile.to[BT_U], search->curves);
    }
}

static void collect_item(const Search *search, const BtResult *result, const BtWedge *wedge)
{
    if (!bt_wedge_meets(wedge, result->hull))
        return;
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].curve)
            collect_own_curve(search, result, i, wedge);
    const GPtrArray *edges = bt_wires_edges(search->query->editor->wires, result);
    for (guint i = 0; edges && i < edges->len; i++)
        collect(search, edges->pdata[i], search->edges);
}

/* Points come first, because among many they leave little room for the curves, which cost more. */
static void search_items(Search *search)
{
    const BtEditor *editor = search->query->editor;
    g_autoptr(GArray) near =
        bt_hit_items_near(editor, editor->committed, &search->query->pointer, search->reach);
    g_autoptr(GPtrArray) still = g_ptr_array_new();
    for (guint i = 0; i < near->len; i++) {
        const BtItem *item = &editor->committed->items[g_array_index(near, int, i)];
        if (!item->hidden && offer_places(search, item->result))
            g_ptr_array_add(still, (gpointer)item->result);
    }
    BtWedge wedge = wedge_of(search);
    for (guint i = 0; i < still->len; i++)
        collect_item(search, still->pdata[i], &wedge);
}

/* `knot` is the index of the last of the equal knots that start a span, or the first of those that end it. */
static void offer_knot(Search *search, const BtCurve *curve, int knot, int outward, bool is_edge)
{
    const BtBasis *basis = &curve->basis;
    BtInterval domain = bt_basis_domain(basis);
    double t = basis->knots[knot];
    if ((t == domain.min || t == domain.max) && !bt_curve_is_closed(curve))
        offer(search, BT_SNAP_ENDS, is_edge ? N_("Corner") : N_("Endpoint"), bt_curve_point(curve, t));
    else if (!is_edge && basis->knots[knot + outward * (basis->degree - 1)] == t)
        offer(search, BT_SNAP_ENDS, N_("Node"), bt_curve_point(curve, t));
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
        bool is_new =
            (by_pieces || basis->count <= MOST_POINTS_MEASURED) && may_win(search, BT_SNAP_MIDPOINTS, &part);
        for (int k = 0; k < count; k++)
            is_new &= measured[k].curve != part.curve || measured[k].t.min != part.t.min;
        if (!is_new)
            continue;
        measured[count++] = part;
        offer(search, BT_SNAP_MIDPOINTS, N_("Midpoint"),
              place_on(part.curve, bt_curve_halfway(part.curve, part.t)));
    }
}

static void offer_crossing(Search *search, const BtChord *a, const BtChord *b)
{
    double t[2];
    if (!may_win(search, BT_SNAP_INTERSECTIONS, a) || !may_win(search, BT_SNAP_INTERSECTIONS, b) ||
        !bt_chords_cross(search->projection, a, b, t))
        return;
    BtVec3 on_a = place_on(a->curve, t[0]), on_b = place_on(b->curve, t[1]);
    /* A canvas flattens the model, so there it is enough that the curves seem to cross. */
    double size = fmax(bt_box_size(a->curve->hull), bt_box_size(b->curve->hull));
    if (bt_pane_is_canvas(search->query->pointer.pane) || bt_vec3_distance(on_a, on_b) <= 1e-7 * size)
        offer(search, BT_SNAP_INTERSECTIONS, N_("Intersection"),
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

/* Gives the best target's score. */
static double search_within(const BtSnapQuery *query, double reach, BtSnapMark *mark)
{
    g_autoptr(GArray) curves = g_array_new(FALSE, FALSE, sizeof(BtChord));
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(BtChord));
    Search search = {query, &query->pointer.projection, &query->editor->aids, curves, edges, NAN, INFINITY,
                     reach};
    search_items(&search);
    offer_ends(&search, curves);
    offer_ends(&search, edges);

    keep_nearest(curves);
    keep_nearest(edges);
    if (wants(&search, BT_SNAP_INTERSECTIONS))
        offer_crossings(&search);
    if (wants(&search, BT_SNAP_MIDPOINTS))
        offer_midpoints(&search);
    if (wants(&search, BT_SNAP_CURVES) && !search.best.name && reach == BT_SNAP_REACH) {
        offer_nearest(&search, curves, N_("On curve"));
        offer_nearest(&search, edges, N_("On edge"));
    }
    *mark = search.best;
    return search.score;
}

bool bt_snap_find_target(const BtSnapQuery *query, BtSnapMark *mark)
{
    const BtEditor *editor = query->editor;
    g_autoptr(GArray) near = bt_hit_items_near(editor, editor->committed, &query->pointer, BT_SNAP_REACH);
    double score = near->len > FEW_OBJECTS ? search_within(query, FIRST_REACH, mark) : INFINITY;
    if (score + CHORD_SLACK > FIRST_REACH)
        search_within(query, BT_SNAP_REACH, mark);
    return mark->name;
}

#include "tools/input-hit.h"

#include "model/inputs.h"
#include "tools/hit.h"
#include "view/chords.h"
#include "view/pick.h"
#include "view/screen-path.h"

/* In pixels. With nothing else to hit, a line may be taken from farther than the select tool takes it. */
#define REACH 7.0
/* An edge yields to a curve that lies on it. */
#define EDGE_HANDICAP 3.0

typedef struct {
    const BtPointer *pointer;
    double farthest;
    BtPick pick;
    BtReference found;
} Search;

static void try_curve(Search *search, const BtCurve *curve, BtReference reference)
{
    const BtProjection *view = &search->pointer->projection;
    g_autoptr(GArray) chords = g_array_new(FALSE, FALSE, sizeof(BtChord));
    bt_chords_near(view, search->pointer->pixel, REACH, curve, chords);
    for (guint i = 0; i < chords->len; i++) {
        const BtChord *chord = &g_array_index(chords, BtChord, i);
        BtVec3 place = bt_curve_point(curve, bt_chord_nearest(view, chord, search->pointer->pixel));
        BtPick pick = {-1, chord->distance + (reference.edge == BT_EDGE_NONE ? 0 : EDGE_HANDICAP),
                       bt_projection_depth(view, place)};
        if (pick.depth <= search->farthest && bt_pick_is_better(pick, search->pick)) {
            search->pick = pick;
            search->found = reference;
        }
    }
}

/* A bit for each BtEdge of which the trim leaves something. */
static unsigned kept_edges(const BtShape *shape)
{
    BtFace face = bt_shape_face(shape);
    g_autoptr(GArray) borders = bt_face_borders(&face);
    unsigned edges = 0;
    for (guint i = 0; i < borders->len; i++)
        edges |= 1U << g_array_index(borders, BtBorder, i).edge;
    return edges;
}

static bool is_point(const BtCurve *edge, const BtSurface *surface)
{
    return bt_box_size(edge->hull) <= 1e-9 * bt_box_size(surface->hull);
}

static void try_edges(Search *search, const BtShape *shape, BtReference reference)
{
    unsigned kept = kept_edges(shape);
    for (reference.edge = BT_EDGE_U0; reference.edge <= BT_EDGE_V1; reference.edge++) {
        g_autoptr(BtCurve) edge = bt_surface_edge(shape->surface, reference.edge);
        if ((kept & 1U << reference.edge) && !is_point(edge, shape->surface))
            try_curve(search, edge, reference);
    }
}

static void try_surface(Search *search, const BtResult *result, int shape, BtReference reference)
{
    BtResult part = *result;
    part.shapes += shape;
    part.n_shapes = 1;
    BtPickQuery query = {&search->pointer->projection, search->pointer->pixel, search->pick.depth};
    double depth = bt_pick_surface(&query, &part);
    if (depth < search->pick.depth) {
        search->pick.depth = depth;
        search->found = reference;
    }
}

static bool may_take(const BtItem *item, BtInputWish wish)
{
    const char *id = item->result->object->id;
    return g_strcmp0(id, wish.except) != 0 &&
           ((!item->hidden && !item->locked) || bt_selection_find(wish.picked, id));
}

BtReference bt_input_hit(const BtEditor *editor, const BtPointer *pointer, BtInputWish wish)
{
    const BtScene *scene = editor->committed;
    BtRect near = bt_rect_grow((BtRect){pointer->pixel, pointer->pixel}, REACH);
    /* A construction whose inputs are being changed would hide them. */
    Search lines = {pointer, wish.except ? INFINITY : bt_hit_farthest(editor, scene, pointer),
                    bt_pick_miss()};
    Search surfaces = lines;
    g_autoptr(GArray) items = bt_hit_items_near(editor, scene, pointer, REACH);
    for (guint i = 0; i < items->len; i++) {
        const BtItem *item = &scene->items[g_array_index(items, int, i)];
        const BtResult *result = item->result;
        for (int k = 0; k < result->n_shapes && may_take(item, wish); k++) {
            const BtShape *shape = &result->shapes[k];
            BtReference reference = {result->object->id, result->n_shapes > 1 ? k + 1 : 0};
            if (shape->kind == BT_SHAPE_PLANE ||
                !bt_screen_box_may_show(&pointer->projection, bt_shape_hull(shape), near))
                continue;
            if (shape->curve && wish.kind != BT_INPUT_SURFACES)
                try_curve(&lines, shape->curve, reference);
            if (shape->surface)
                try_edges(&lines, shape, reference);
            if (shape->surface && wish.kind != BT_INPUT_CURVES)
                try_surface(&surfaces, result, k, reference);
        }
    }
    if (wish.kind == BT_INPUT_CURVES || (lines.found.id && (wish.edges || lines.found.edge == BT_EDGE_NONE)))
        return lines.found;
    /* A surface that is seen edge on shows only its edges. */
    lines.found.edge = BT_EDGE_NONE;
    return surfaces.found.id ? surfaces.found : lines.found;
}

static double middle_of(const BtBasis *basis)
{
    BtInterval domain = bt_basis_domain(basis);
    return (domain.min + domain.max) / 2;
}

static void draw_surface(const BtShape *shape, BtStyle style, BtDisplayList *list)
{
    enum {
        STEPS_PER_POINT = 8
    };
    BtFace face = bt_shape_face(shape);
    g_autoptr(GArray) borders = bt_face_borders(&face);
    for (guint i = 0; i < borders->len; i++) {
        const BtBorder *border = &g_array_index(borders, BtBorder, i);
        if (!shape->trim) {
            g_autoptr(BtCurve) edge = bt_surface_edge(shape->surface, border->edge);
            bt_display_list_add_curve(list, style, edge);
            continue;
        }
        int steps = CLAMP(STEPS_PER_POINT * border->path->basis.count, 48, 1024);
        BtInterval domain = bt_basis_domain(&border->path->basis);
        g_autofree BtVec3 *points = g_new0(BtVec3, steps + 1);
        for (int k = 0; k <= steps; k++) {
            BtVec3 at = bt_curve_point(border->path, domain.min + (domain.max - domain.min) * k / steps);
            points[k] = bt_surface_point(shape->surface, at.x, at.y);
        }
        bt_display_list_add_polyline(list, style, points, steps + 1);
    }
    /* Its edges alone would say little of a sphere or a tube. */
    for (BtDirection fixed = BT_U; fixed <= BT_V && !shape->trim; fixed++) {
        g_autoptr(BtCurve) middle =
            bt_surface_isocurve(shape->surface, fixed, middle_of(&shape->surface->basis[fixed]));
        bt_display_list_add_curve(
            list, style == BT_STYLE_HOVERED ? BT_STYLE_HOVERED_ISOCURVE : BT_STYLE_SELECTED_ISOCURVE, middle);
    }
}

void bt_input_draw(const BtScene *scene, BtReference reference, BtStyle style, const char *label,
                   BtDisplayList *list)
{
    const BtItem *item = bt_scene_find(scene, reference.id);
    g_autoptr(GArray) shapes = bt_shapes_new();
    if (!item || !bt_result_pick(item->result, reference, shapes, NULL))
        return;
    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = &g_array_index(shapes, BtShape, i);
        if (shape->surface)
            draw_surface(shape, style, list);
        if (shape->curve)
            bt_display_list_add_curve(list, style, shape->curve);
        if (shape->curve && label && i == 0)
            bt_display_list_add_label(list, style,
                                      bt_curve_point(shape->curve, middle_of(&shape->curve->basis)), label);
    }
}

#include "tools/aim.h"

#include <glib/gi18n-lib.h>

#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/number.h"
#include "tools/curve-form.h"
#include "tools/snapping.h"
#include "view/chords.h"
#include "view/pick.h"

/* In pixels. The reach is generous, since nothing else can be meant. */
#define REACH 40.0
#define KNOT_REACH 6.0
/* With more knots than this, their markers would bury the shape. */
#define MOST_MARKERS 200

typedef struct {
    const BtResult *result;
    double at[2];    /* by BtDirection */
    double distance; /* in pixels */
} Spot;

BtAim bt_aim_of(const BtOperation *operation)
{
    if (!bt_operation_is_on_splines(operation))
        return BT_AIM_NONE;
    if (g_str_equal(operation->name, "remove-knot") || g_str_equal(operation->name, "move-knot"))
        return BT_AIM_KNOT;
    return bt_schema_find(&operation->schema, "at") || bt_schema_find(&operation->schema, "near")
               ? BT_AIM_PLACE
               : BT_AIM_NONE;
}

static bool has(const BtRecord *args, const char *name)
{
    return bt_schema_find(bt_record_schema(args), name);
}

static BtDirection direction_of(const BtShape *shape, const BtRecord *args)
{
    return shape->surface && has(args, "direction") ? bt_record_choice(args, "direction") : BT_U;
}

static const BtBasis *basis_of(const BtShape *shape, BtDirection direction)
{
    return shape->curve ? &shape->curve->basis : &shape->surface->basis[direction];
}

/* The spot's place, were its parameter in `direction` to be `at`. */
static BtVec3 place_of(Spot spot, BtDirection direction, double at)
{
    const BtShape *shape = spot.result->shapes;
    spot.at[direction] = at;
    return shape->curve ? bt_curve_point(shape->curve, at)
                        : bt_surface_point(shape->surface, spot.at[BT_U], spot.at[BT_V]);
}

static Spot spot_on_curve(const BtResult *result, const BtCurve *curve, const BtPointer *pointer)
{
    g_autoptr(GArray) chords = g_array_new(FALSE, FALSE, sizeof(BtChord));
    bt_chords_near(&pointer->projection, pointer->pixel, REACH, curve, chords);
    if (chords->len == 0)
        return (Spot){result, .distance = INFINITY};
    bt_chords_sort(chords);
    const BtChord *chord = &g_array_index(chords, BtChord, 0);
    return (Spot){result, {bt_chord_nearest(&pointer->projection, chord, pointer->pixel)}, chord->distance};
}

/* A surface that is seen edge-on is found by its edges. */
static Spot spot_on_surface(const BtResult *result, const BtPointer *pointer)
{
    const BtSurface *surface = result->shapes[0].surface;
    double depth = bt_pick_surface(&(BtPickQuery){&pointer->projection, pointer->pixel, INFINITY}, result);
    if (isfinite(depth)) {
        BtClosest hit = bt_surface_closest(
            surface, bt_projection_from_pixel(&pointer->projection, pointer->pixel, depth));
        return (Spot){result, {hit.u, hit.v}};
    }
    Spot best = {result, .distance = INFINITY};
    for (int edge = 0; edge < 4; edge++) {
        BtDirection fixed = edge / 2;
        double end = bt_interval_at(bt_basis_domain(&surface->basis[fixed]), edge % 2);
        g_autoptr(BtCurve) curve = bt_surface_isocurve(surface, fixed, end);
        Spot spot = spot_on_curve(result, curve, pointer);
        spot.at[1 - fixed] = spot.at[0];
        spot.at[fixed] = end;
        best = spot.distance < best.distance ? spot : best;
    }
    return best;
}

/* A knot that the pointer is on; a crossing or another place that it snaps to; or else a short number. */
static double settle(BtEditor *editor, Spot spot, BtDirection direction, const BtPointer *pointer)
{
    const BtCurve *curve = spot.result->shapes[0].curve;
    const BtBasis *basis = basis_of(spot.result->shapes, direction);
    double at = spot.at[direction], knot = bt_basis_nearest_knot(basis, at);
    BtVec3 place = place_of(spot, direction, at);
    double pixel =
        bt_projection_pixel_size(&pointer->projection, bt_projection_depth(&pointer->projection, place));
    if (!pointer->control && bt_vec3_distance(place, place_of(spot, direction, knot)) <= KNOT_REACH * pixel)
        return knot;
    if (curve) {
        BtVec3 snapped = bt_snap_marker(editor, pointer, place, place);
        BtClosest on_curve = bt_curve_closest(curve, snapped);
        if (on_curve.distance < 1e-6 * pixel && bt_vec3_distance(snapped, place) > 1e-3 * pixel)
            return on_curve.u;
        bt_snap_end(editor);
    }
    for (int digits = 1 - (int)ceil(log10(bt_interval_width(bt_basis_domain(basis)))); digits < 16;
         digits++) {
        double rounded = bt_basis_confine(basis, round(at * pow(10, digits)) / pow(10, digits));
        if (fabs(rounded - at) < fabs(knot - at) &&
            bt_vec3_distance(place, place_of(spot, direction, rounded)) <= pixel / 2)
            return rounded;
    }
    return at;
}

/* Of the two knots of the spot's span, the nearer that is no end. */
static double nearest_inner_knot(Spot spot, BtDirection direction, const BtPointer *pointer)
{
    const BtBasis *basis = basis_of(spot.result->shapes, direction);
    BtInterval domain = bt_basis_domain(basis);
    BtInterval span = bt_basis_span_interval(basis, bt_basis_find_span(basis, spot.at[direction]));
    if (!basis->periodic && (span.min == domain.min || span.max == domain.max))
        return span.min == domain.min ? span.max : span.min;
    return bt_pointer_distance(pointer, place_of(spot, direction, span.min)) <
                   bt_pointer_distance(pointer, place_of(spot, direction, span.max))
               ? span.min
               : span.max;
}

/* The direction whose knot line passes nearer to the pointer. One with no knot but its ends loses. */
static BtDirection nearer_direction(Spot spot, const BtPointer *pointer)
{
    double distances[2];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        const BtBasis *basis = basis_of(spot.result->shapes, d);
        distances[d] =
            !basis->periodic && basis->count == basis->degree + 1
                ? INFINITY
                : bt_pointer_distance(pointer, place_of(spot, d, nearest_inner_knot(spot, d, pointer)));
    }
    return distances[BT_V] < distances[BT_U] ? BT_V : BT_U;
}

static void set_direction(BtRecord *args, BtDirection direction)
{
    bt_record_take(args, "direction", bt_value_new_word(direction == BT_U ? "u" : "v"));
}

bool bt_aim_can_turn(BtAim aim, const GPtrArray *targets, const BtRecord *args)
{
    bool all_surfaces = aim == BT_AIM_PLACE && has(args, "at") && has(args, "direction");
    for (guint i = 0; i < targets->len; i++)
        all_surfaces &= ((const BtResult *)targets->pdata[i])->shapes[0].surface != NULL;
    return all_surfaces;
}

void bt_aim_turn(BtRecord *args)
{
    set_direction(args, bt_record_choice(args, "direction") == BT_U ? BT_V : BT_U);
}

static bool is_named(const BtRecord *args, const BtResult *result)
{
    return g_strv_contains(bt_record_value(args, "objects")->words, result->object->id);
}

bool bt_aim_point(BtEditor *editor, BtAim aim, const GPtrArray *targets, const BtPointer *pointer,
                  BtRecord *args)
{
    Spot best = {.distance = INFINITY};
    bt_snap_end(editor);
    for (guint i = 0; i < targets->len; i++) {
        const BtResult *result = targets->pdata[i];
        if (aim == BT_AIM_DESTINATION && !is_named(args, result))
            continue;
        const BtCurve *curve = result->shapes[0].curve;
        Spot spot = curve ? spot_on_curve(result, curve, pointer) : spot_on_surface(result, pointer);
        best = spot.distance < best.distance ? spot : best;
    }
    if (!best.result)
        return false;

    if (aim == BT_AIM_KNOT)
        set_direction(args, best.result->shapes[0].surface ? nearer_direction(best, pointer) : BT_U);
    BtDirection direction = direction_of(best.result->shapes, args);
    double at = aim == BT_AIM_KNOT ? nearest_inner_knot(best, direction, pointer)
                                   : settle(editor, best, direction, pointer);
    bt_record_take(args, "objects", bt_value_new_words(&best.result->object->id, 1));
    if (!has(args, "at"))
        bt_record_take(args, "near", bt_value_new_vector(place_of(best, direction, at)));
    else if (aim != BT_AIM_DESTINATION)
        bt_record_take(args, "at", bt_value_new_number(at));
    if (has(args, "at") && has(args, "points"))
        bt_record_take(args, "points", NULL);
    if (has(args, "to"))
        bt_record_take(args, "to", bt_value_new_number(at));
    return true;
}

/* On a surface a parameter is a line across it. */
static BtVec3 mark(const BtShape *shape, BtDirection direction, double at, BtStyle style, BtDisplayList *list)
{
    if (shape->curve) {
        BtVec3 place = bt_curve_point(shape->curve, at);
        bt_display_list_add_marker(list, style, place);
        return place;
    }
    g_autoptr(BtCurve) line = bt_surface_isocurve(shape->surface, direction, at);
    bt_display_list_add_curve(list, style, line);
    return bt_curve_end(line);
}

void bt_aim_draw(BtAim aim, const GPtrArray *targets, const BtRecord *args, BtDisplayList *list)
{
    const char *name = aim == BT_AIM_DESTINATION ? "to" : "at";
    if (!has(args, name) && bt_record_value(args, "near"))
        bt_display_list_add_marker(list, BT_STYLE_SNAP, bt_record_vector(args, "near"));
    for (guint i = 0; has(args, name) && i < MIN(targets->len, MOST_MARKERS); i++) {
        const BtResult *result = targets->pdata[i];
        BtDirection direction = direction_of(result->shapes, args);
        g_autoptr(GArray) breaks = bt_basis_breaks(basis_of(result->shapes, direction));
        for (guint k = 0; result->shapes[0].curve && k < breaks->len && breaks->len <= MOST_MARKERS; k++)
            mark(result->shapes, direction, bt_break(breaks, k)->at, BT_STYLE_GUIDE, list);
        if (!bt_record_value(args, name) || !is_named(args, result))
            continue;
        double at = bt_record_number(args, name);
        bt_display_list_add_label(list, BT_STYLE_SNAP,
                                  mark(result->shapes, direction, at, BT_STYLE_SNAP, list),
                                  bt_number_rounded(at, 6).text);
    }
}

const char *bt_aim_hint(BtAim aim, bool can_turn)
{
    if (can_turn)
        return _(
            "Click a place on the surface, or type it · Shift turns the line · Enter applies · Esc cancels");
    if (aim == BT_AIM_KNOT)
        return _("Click a knot on the shape, or type its value · Enter applies · Esc cancels");
    if (aim == BT_AIM_DESTINATION)
        return _("Click where on the shape the knot should go · Enter applies · Esc cancels");
    return _("Click a place on the shape, or type it · Enter applies · Esc cancels");
}

#include "tools/length-drag.h"

#include <glib/gi18n-lib.h>

#include "geom/closest.h"
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/fillet.h"
#include "geom/knots.h"
#include "geom/offset.h"
#include "view/pick.h"

/* What one curve makes of the pointer. */
typedef struct {
    double pixels; /* from the pointer to `from` */
    BtVec3 from;   /* the place on the curve that is measured from */
    double length;
    bool at_start;
    BtDirection direction;
} Reading;

typedef struct {
    const char *operation, *param, *hint;
    Reading (*read)(const BtCurve *curve, const BtPointer *pointer, const BtRecord *args);
} Kind;

static Reading reading_from(const BtPointer *pointer, BtVec3 from)
{
    return (Reading){bt_pointer_distance(pointer, from), from};
}

/* From a place to the pointer, parallel to the screen. */
static double reach_from(const BtPointer *pointer, BtVec3 from)
{
    const BtProjection *view = &pointer->projection;
    return bt_vec3_distance(from,
                            bt_projection_from_pixel(view, pointer->pixel, bt_projection_depth(view, from)));
}

static Reading read_offset(const BtCurve *curve, const BtPointer *pointer, const BtRecord *args)
{
    BtVec3 normal = {0}, place;
    if (bt_record_value(args, "normal"))
        normal = bt_vec3_unit(bt_record_vector(args, "normal"));
    else
        bt_curve_flatness(curve, &normal);
    if (bt_vec3_length(normal) == 0 ||
        !bt_pick_on_plane(&pointer->projection, pointer->pixel, bt_curve_start(curve), normal, &place))
        return (Reading){INFINITY};
    BtClosest nearest = bt_curve_closest(curve, place);
    Reading reading = reading_from(pointer, nearest.point);
    reading.length = bt_curve_offset_distance(curve, normal, nearest.u, place);
    return reading;
}

static Reading read_extension(const BtCurve *curve, const BtPointer *pointer,
                              G_GNUC_UNUSED const BtRecord *args)
{
    Reading start = reading_from(pointer, bt_curve_start(curve)),
            end = reading_from(pointer, bt_curve_end(curve));
    start.at_start = true;
    Reading reading = start.pixels < end.pixels ? start : end;
    reading.length = reach_from(pointer, reading.from);
    return reading;
}

/* Each open edge is measured from its middle. */
static Reading read_edges(const BtSurface *surface, const BtPointer *pointer, const BtRecord *args)
{
    Reading best = {INFINITY};
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        BtDirection across = d == BT_U ? BT_V : BT_U;
        g_autoptr(BtCurve) middle = bt_surface_isocurve(
            surface, across, bt_interval_at(bt_basis_domain(&surface->basis[across]), 0.5));
        Reading reading = bt_surface_is_closed(surface, d) ? best : read_extension(middle, pointer, args);
        if (reading.pixels < best.pixels) {
            best = reading;
            best.direction = d;
        }
    }
    return best;
}

/* The middle of the arc is as far from the corner as the pointer is. */
static Reading read_radius(const BtCurve *curve, const BtPointer *pointer, G_GNUC_UNUSED const BtRecord *args)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    Reading best = {INFINITY};
    for (guint k = !bt_curve_is_closed(curve); k + 1 < breaks->len; k++) {
        Reading reading = reading_from(pointer, bt_curve_point(curve, bt_break(breaks, k)->at));
        double turn = reading.pixels < best.pixels ? bt_curve_turn(curve, bt_break(breaks, k)->at) : 0;
        if (turn <= BT_LEAST_CORNER)
            continue;
        best = reading;
        best.length = reach_from(pointer, best.from) / (1 / cos(turn / 2) - 1);
    }
    return best;
}

static const Kind *kind_of(const BtOperation *operation)
{
    static const Kind kinds[] = {
        {"offset", "distance", N_("Drag to set the distance, or type it · Enter applies · Esc cancels"),
         read_offset},
        {"extend", "length",
         N_("Drag away from an end or edge, or type the length · Enter applies · Esc cancels"),
         read_extension},
        {"round-corners", "radius",
         N_("Drag inward from a corner, or type the radius · Enter applies · Esc cancels"), read_radius},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(kinds[i].operation, operation->name))
            return &kinds[i];
    return NULL;
}

const char *bt_length_drag_hint(const BtOperation *operation)
{
    const Kind *kind = kind_of(operation);
    return kind ? _(kind->hint) : NULL;
}

void bt_length_drag(const BtOperation *operation, const GPtrArray *targets, const BtPointer *pointer,
                    BtRecord *args)
{
    const Kind *kind = kind_of(operation);
    Reading best = {INFINITY};
    for (guint i = 0; i < targets->len; i++) {
        const BtShape *shape = ((const BtResult *)targets->pdata[i])->shapes;
        Reading reading = shape->curve                   ? kind->read(shape->curve, pointer, args)
                          : kind->read == read_extension ? read_edges(shape->surface, pointer, args)
                                                         : best;
        best = reading.pixels < best.pixels ? reading : best;
    }
    if (isinf(best.pixels))
        return;
    const BtProjection *view = &pointer->projection;
    double pixel = bt_projection_pixel_size(view, bt_projection_depth(view, best.from));
    double length = bt_round_to_pixel(bt_vec3(best.length, 0, 0), 3 * pixel).x;
    if (length == 0)
        return;
    bt_record_take(args, kind->param, bt_value_new_number(length));
    if (kind->read != read_extension)
        return;
    bt_record_take(args, "direction", bt_value_new_word(best.direction == BT_U ? "u" : "v"));
    if (!g_str_equal(bt_record_word(args, "end"), "both"))
        bt_record_take(args, "end", bt_value_new_word(best.at_start ? "start" : "end"));
}

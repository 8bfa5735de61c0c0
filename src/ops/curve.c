/* Operations that cut, join and build on curves. */
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/extend.h"
#include "geom/fillet.h"
#include "geom/offset.h"
#include "ops/join.h"
#include "ops/points.h"
#include "ops/split.h"

/* A curve through points opens and closes by a field of its own, and stays what it is. */
static bool set_closed(BtSubject *subject, bool closed, GError **error)
{
    return bt_work_replace(subject->work, subject->index,
                           bt_object_with(bt_subject_original(subject), "closed",
                                          closed ? bt_value_new_number(1) : NULL, error));
}

static bool close_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    if (bt_curve_is_closed(subject->curve)) {
        bt_work_remark(subject->work, _("“%s” is closed already."), subject->object->id);
        return true;
    }
    if (bt_subject_original(subject)->type == &bt_interpolate_type)
        return set_closed(subject, true, error);
    return bt_subject_put_curve(subject, bt_curve_close(subject->curve, bt_record_flag(args, "smooth")),
                                error);
}

static bool open_one(BtSubject *subject, G_GNUC_UNUSED const BtRecord *args, GError **error)
{
    if (!bt_curve_is_closed(subject->curve)) {
        bt_work_remark(subject->work, _("“%s” is open already."), subject->object->id);
        return true;
    }
    if (bt_subject_original(subject)->type == &bt_interpolate_type && subject->curve->basis.periodic)
        return set_closed(subject, false, error);
    return bt_subject_put_curve(subject, bt_curve_open(subject->curve, error), error);
}

static bool make_surface_periodic(BtSubject *subject, BtDirection direction, GError **error)
{
    bool closed = bt_surface_is_closed(subject->net, direction);
    if (!closed && !bt_subject_check_untrimmed(subject, error))
        return false;
    BtSurface *periodic = bt_surface_make_periodic(subject->net, direction, error);
    if (periodic && closed)
        bt_subject_measure(subject, periodic);
    return bt_subject_put_net(subject, periodic, error);
}

static bool make_one_periodic(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    if (subject->net->basis[direction].periodic) {
        bt_work_remark(subject->work, _("“%s” is periodic already."), subject->object->id);
        return true;
    }
    if (!subject->curve)
        return make_surface_periodic(subject, direction, error);
    if (bt_subject_original(subject)->type == &bt_interpolate_type)
        return set_closed(subject, true, error);
    BtCurve *periodic = bt_curve_make_periodic(subject->curve, error);
    if (periodic && bt_curve_is_closed(subject->curve)) {
        BtSurface strip = bt_curve_as_strip(periodic);
        bt_subject_measure(subject, &strip);
    }
    return bt_subject_put_curve(subject, periodic, error);
}

enum {
    END_END,
    END_START,
    END_BOTH
};

static bool extend_surface(BtSubject *subject, BtDirection direction, const BtRecord *args, GError **error)
{
    BtAffine from_world;
    if (!bt_subject_check_untrimmed(subject, error) || !bt_subject_inverse(subject, &from_world, error))
        return false;
    int ends = bt_record_choice(args, "end");
    g_autoptr(BtSurface) surface = bt_surface_transform(subject->net, &subject->world);
    for (int end = END_END; surface && end <= END_START; end++) {
        if (ends != end && ends != END_BOTH)
            continue;
        g_autoptr(BtSurface) shorter = surface;
        surface = bt_surface_extend(shorter, bt_edge_of(direction, end == END_END),
                                    bt_record_number(args, "length"), bt_record_choice(args, "shape"), error);
    }
    return surface && bt_subject_put_net(subject, bt_surface_transform(surface, &from_world), error);
}

static bool extend_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    if (!subject->curve)
        return extend_surface(subject, direction, args, error);
    if (bt_curve_is_closed(subject->curve))
        return bt_fail(error, _("it is closed, so it has no end to extend"));
    int ends = bt_record_choice(args, "end");
    g_autoptr(BtCurve) curve = bt_curve_ref(subject->curve_in_world);
    for (int end = END_END; curve && end <= END_START; end++) {
        if (ends != end && ends != END_BOTH)
            continue;
        g_autoptr(BtCurve) shorter = curve;
        curve = bt_curve_extend(shorter, end == END_START, bt_record_number(args, "length"),
                                bt_record_choice(args, "shape"), error);
    }
    return bt_subject_put_world_curve(subject, g_steal_pointer(&curve), error);
}

static bool read_plane(const BtCurve *curve, const BtRecord *args, BtVec3 *normal, GError **error)
{
    BtVec3 own, along = bt_curve_tangent(curve, bt_interval_at(bt_basis_domain(&curve->basis), 0.5));
    BtFlatness flatness = bt_curve_flatness(curve, &own);
    if (bt_record_value(args, "normal"))
        *normal = bt_vec3_unit(bt_record_vector(args, "normal"));
    else if (flatness == BT_FLATNESS_TWISTED)
        return bt_fail(error, _("it does not lie in one plane; give the “normal” of the plane to offset in"));
    else if (flatness == BT_FLATNESS_FLAT)
        *normal = own;
    else
        *normal = fabs(along.z) < 1e-9 ? bt_vec3(0, 0, 1) : bt_vec3(0, -1, 0);

    bool edge_on = flatness == BT_FLATNESS_STRAIGHT
                       ? bt_vec3_length(bt_vec3_cross(along, *normal)) < 1e-6
                       : flatness == BT_FLATNESS_FLAT && fabs(bt_vec3_dot(own, *normal)) < 1e-6;
    return !edge_on || bt_fail(error, _("it is seen edge-on along that normal; give another"));
}

static bool offset_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    const BtCurve *curve = subject->curve_in_world;
    BtOffset offset = {.distance = bt_record_number(args, "distance"),
                       .sharp = bt_record_choice(args, "corners") == 1};
    if (bt_box_size(curve->hull) == 0)
        return bt_fail(error, _("the curve has no length"));
    if (fabs(offset.distance) <= 100 * bt_curve_noise(curve))
        return bt_fail(error, _("the distance must not be 0"));
    if (!read_plane(curve, args, &offset.normal, error))
        return false;
    offset.tolerance = bt_args_number_or(args, "tolerance", fabs(offset.distance) / 1000);
    g_autoptr(GPtrArray) curves = bt_curve_offset(curve, offset, &subject->deviation, error);
    for (guint i = 0; curves && i < curves->len; i++) {
        g_autoptr(BtCurve) own = bt_subject_from_world(subject, curves->pdata[i], error);
        if (!own || !bt_subject_add_curve(subject, own, "-offset", error))
            return false;
    }
    if (curves && curves->len > 1)
        bt_work_remark(subject->work, _("Separate curves: %u."), curves->len);
    return curves;
}

static bool round_corners_of(BtSubject *subject, const BtRecord *args, GError **error)
{
    bool all = !bt_record_value(args, "points");
    g_autoptr(GArray) chosen = all ? NULL : bt_subject_chosen_parameters(subject, args, BT_U, error);
    if (!all && (!chosen || chosen->len == 0))
        return chosen;
    return bt_subject_put_world_curve(
        subject,
        bt_curve_round_corners(subject->curve_in_world, bt_record_number(args, "radius"), chosen, error),
        error);
}

BT_DEFINE_CHANGE(split, BT_TAKES_SPLINES, bt_subject_split)
BT_DEFINE_CHANGE(close_curves, BT_TAKES_CURVES, close_one)
BT_DEFINE_CHANGE(open_curves, BT_TAKES_CURVES, open_one)
BT_DEFINE_CHANGE(make_periodic, BT_TAKES_SPLINES, make_one_periodic)
BT_DEFINE_CHANGE(extend, BT_TAKES_SPLINES, extend_one)
BT_DEFINE_CHANGE(offset_curves, BT_TAKES_CURVES, offset_one)
BT_DEFINE_CHANGE(round_corners, BT_TAKES_CURVES, round_corners_of)

static const BtParam objects_params[] = {BT_PARAM_OBJECTS};

static const BtParam periodic_params[] = {BT_PARAM_OBJECTS, BT_PARAM_DIRECTION};

static const BtParam split_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    {"at", N_("At"), N_("The parameter to split at."), .presence = BT_PRESENCE_OPTIONAL},
    BT_PARAM_DIRECTION,
    {"near", N_("Near"), N_("Splits where the shape is nearest to this place."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam join_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_TOLERANCE(N_("The widest gap to close. Left out, a millionth of the curves’ size."),
                       BT_RANGE_NOT_NEGATIVE),
};

static const BtChoice end_choices[] = {[END_END] = {"end", N_("End")},
                                       [END_START] = {"start", N_("Start")},
                                       [END_BOTH] = {"both", N_("Both")},
                                       {NULL}};
static const BtChoice shape_choices[] = {[BT_EXTENSION_SMOOTH] = {"smooth", N_("Smooth")},
                                         [BT_EXTENSION_STRAIGHT] = {"straight", N_("Straight")},
                                         [BT_EXTENSION_ARC] = {"arc", N_("Arc")},
                                         {NULL}};

static const BtParam extend_params[] = {
    BT_PARAM_OBJECTS,
    {"length", N_("Length"),
     N_("How much longer to make it, measured along the curve, or from the middle of a surface’s edge."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .range = BT_RANGE_POSITIVE},
    BT_PARAM_DIRECTION,
    {"end", N_("Which End"), N_("Where to add to the shape."), BT_ELEMENT_CHOICE, .choices = end_choices},
    {"shape", N_("Shape"), N_("The last piece goes on, or a line follows it, or on a curve a circular arc."),
     BT_ELEMENT_CHOICE, .choices = shape_choices},
};

static const BtChoice corner_choices[] = {{"round", N_("Round")}, {"sharp", N_("Sharp")}, {NULL}};

static const BtParam offset_params[] = {
    BT_PARAM_OBJECTS,
    {"distance", N_("Distance"),
     N_("Outward from a closed curve, or to the left of an open one; a negative one goes the other way."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED},
    {"corners", N_("Corners"), N_("The shape of outer corners."), BT_ELEMENT_CHOICE,
     .choices = corner_choices},
    BT_PARAM_TOLERANCE(
        N_("How far it may stray from the true offset. Left out, a thousandth of the distance."),
        BT_RANGE_POSITIVE),
    {"normal", N_("Normal"),
     N_("At right angles to the plane to offset in. Left out, the plane is the curve’s own."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam round_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    {"radius", N_("Radius"), N_("The radius of the arcs."), .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED, .range = BT_RANGE_POSITIVE},
};

static const BtParam close_params[] = {
    BT_PARAM_OBJECTS,
    {"smooth", N_("Smooth"), N_("The new piece follows both tangents instead of being straight."),
     BT_ELEMENT_FLAG},
};

static const BtOperation operations[] = {
    {.name = "split",
     .label = N_("Split"),
     .help = N_("Cut curves apart at a place and surfaces along an isocurve, or at the selected points."),
     .menu = BT_MENU_CURVE,
     .starts_group = true,
     .shortcut = "<Shift>b",
     .example = "split objects=rail at=0.3",
     .schema = BT_SCHEMA(NULL, split_params),
     .apply = split},
    {.name = "join",
     .label = N_("Join"),
     .help = N_("Make one curve of curves whose ends meet, in any order and direction."),
     .menu = BT_MENU_CURVE,
     .shortcut = "<Control>j",
     .example = "join objects=rail,stem tolerance=0.01",
     .schema = BT_SCHEMA(NULL, join_params),
     .apply = bt_work_join},
    {.name = "extend",
     .label = N_("Extend"),
     .help = N_("Make a curve or surface longer; what is there stays."),
     .menu = BT_MENU_CURVE,
     .starts_group = true,
     .example = "extend objects=rail length=10 end=both shape=straight",
     .schema = BT_SCHEMA(NULL, extend_params),
     .apply = extend},
    {.name = "offset",
     .label = N_("Offset"),
     .help = N_("Add a curve that keeps a distance from this one, in its plane."),
     .menu = BT_MENU_CURVE,
     .example = "offset objects=rail distance=3",
     .schema = BT_SCHEMA(NULL, offset_params),
     .apply = offset_curves},
    {.name = "round-corners",
     .label = N_("Round Corners"),
     .help = N_("Replace the selected corners, or all of them, with circular arcs."),
     .menu = BT_MENU_CURVE,
     .example = "round-corners objects=stem radius=4",
     .schema = BT_SCHEMA(NULL, round_params),
     .apply = round_corners},
    {.name = "close",
     .label = N_("Close Curve"),
     .help = N_("Add a piece from the end back to the start."),
     .menu = BT_MENU_CURVE,
     .starts_group = true,
     .example = "close objects=rail smooth=true",
     .schema = BT_SCHEMA(NULL, close_params),
     .apply = close_curves},
    {.name = "make-periodic",
     .label = N_("Make Periodic"),
     .help = N_("Turn a curve or surface into a loop that is smooth all the way round."),
     .menu = BT_MENU_CURVE,
     .example = "make-periodic objects=rail",
     .schema = BT_SCHEMA(NULL, periodic_params),
     .apply = make_periodic},
    {.name = "open",
     .label = N_("Open Curve"),
     .help = N_("Take away the piece that closes a curve, or give a periodic one ends."),
     .menu = BT_MENU_CURVE,
     .example = "open objects=hoop",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = open_curves},
};

const BtFamily bt_curve_family = BT_FAMILY(operations);

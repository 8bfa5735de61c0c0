/* The exact round curves: circle, arc and ellipse. */
#include "geom/conic.h"
#include "geom/error.h"
#include "model/object.h"

#include <glib/gi18n-lib.h>

/* Unit vectors that differ by less than this point the same way. */
#define SAME_DIRECTION 1e-12

#define CENTER_PARAM \
    { \
        "center", N_("Centre"), N_("The point that it turns about."), BT_ELEMENT_VECTOR, \
            .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED \
    }
#define RADIUS_PARAM \
    { \
        "radius", N_("Radius"), N_("The distance from the centre to the curve."), BT_ELEMENT_NUMBER, \
            .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1}, \
            .range = BT_RANGE_POSITIVE \
    }
#define NORMAL_PARAM \
    { \
        "normal", N_("Normal"), \
            N_("The way that its plane faces; angles grow anticlockwise seen from there."), \
            BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .fallback = { \
                0, \
                0, \
                1 \
            } \
    }
#define X_AXIS_PARAM \
    { \
        "x-axis", N_("X Axis"), \
            N_("The direction of angle 0, projected into its plane. Left out, it points right in the top, " \
               "front or right view."), \
            BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_OPTIONAL, \
                               .fallback = { \
                                   1, \
                                   0, \
                                   0 \
                               } \
    }

static BtVec3 normal_of(const BtRecord *fields)
{
    return bt_vec3_unit(bt_record_vector(fields, "normal"));
}

/* An axis along the normal says nothing, and counts as left out. */
static BtVec3 x_axis_of(const BtRecord *fields)
{
    BtVec3 normal = normal_of(fields);
    if (bt_record_value(fields, "x-axis")) {
        BtVec3 given = bt_vec3_unit(bt_record_vector(fields, "x-axis"));
        BtVec3 in_plane = bt_vec3_cross(bt_vec3_cross(normal, given), normal);
        if (bt_vec3_length(in_plane) > SAME_DIRECTION)
            return bt_vec3_unit(in_plane);
    }
    return bt_vec3_perpendicular(normal);
}

static bool add_arc(const BtRecord *fields, BtVec3 x, BtVec2 radii, double start, double sweep,
                    GArray *shapes)
{
    BtVec3 y = bt_vec3_cross(normal_of(fields), x);
    BtShape shape = {BT_SHAPE_CURVE,
                     .curve = bt_curve_new_arc(bt_record_vector(fields, "center"), bt_vec3_scale(x, radii.x),
                                               bt_vec3_scale(y, radii.y), start, sweep)};
    g_array_append_val(shapes, shape);
    return true;
}

/* An axis that was left out is written down once the move turns it away from its default. */
static void turn_x_axis(const BtRecord *before, const BtAffine *map, BtRecord *after)
{
    BtVec3 turned = bt_vec3_unit(bt_affine_vector(map, x_axis_of(before)));
    if (bt_vec3_distance(turned, x_axis_of(after)) > SAME_DIRECTION)
        bt_record_take(after, "x-axis", bt_value_new_vector(turned));
}

static const BtParam circle_params[] = {CENTER_PARAM, RADIUS_PARAM, NORMAL_PARAM};

static bool circle_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                            GError **error G_GNUC_UNUSED)
{
    double radius = bt_record_number(fields, "radius");
    return add_arc(fields, bt_vec3_perpendicular(normal_of(fields)), bt_vec2(radius, radius), 0, 360, shapes);
}

const BtObjectType bt_circle_type = {
    .name = "circle",
    .label = N_("Circle"),
    .help = N_("An exact circle."),
    .icon = "bt-circle-symbolic",
    .example = "circle id=rim center=0,0,40 radius=25",
    .schema = BT_SCHEMA(&bt_object_schema, circle_params),
    .handles = "center",
    .drawn = true,
    .evaluate = circle_evaluate,
};

static const BtParam arc_params[] = {
    CENTER_PARAM,
    RADIUS_PARAM,
    {"start", N_("Start"), N_("The angle at which it begins."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_ANGLE},
    {"angle", N_("Angle"), N_("How far it turns; a negative angle turns clockwise."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_ANGLE, .presence = BT_PRESENCE_REQUIRED, .fallback = {90},
     .range = BT_RANGE_BETWEEN, .min = -360, .max = 360},
    NORMAL_PARAM,
    X_AXIS_PARAM,
};

static bool arc_check(const BtRecord *fields, GError **error)
{
    return bt_record_number(fields, "angle") != 0 || bt_fail(error, _("an arc’s “angle” cannot be 0"));
}

static bool arc_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                         GError **error G_GNUC_UNUSED)
{
    double radius = bt_record_number(fields, "radius");
    return add_arc(fields, x_axis_of(fields), bt_vec2(radius, radius), bt_record_number(fields, "start"),
                   bt_record_number(fields, "angle"), shapes);
}

static void arc_after_move(const BtRecord *before, const BtAffine *map, BtRecord *after)
{
    turn_x_axis(before, map, after);
    if (bt_affine_determinant(map) > 0)
        return;
    bt_record_take(after, "start", bt_value_new_number(0 - bt_record_number(before, "start")));
    bt_record_take(after, "angle", bt_value_new_number(-bt_record_number(before, "angle")));
}

const BtObjectType bt_arc_type = {
    .name = "arc",
    .label = N_("Arc"),
    .help = N_("An exact part of a circle."),
    .icon = "bt-arc-symbolic",
    .example = "arc id=bow center=0,0,0 radius=30 start=45 angle=90",
    .schema = BT_SCHEMA(&bt_object_schema, arc_params),
    .handles = "center",
    .drawn = true,
    .check = arc_check,
    .evaluate = arc_evaluate,
    .after_move = arc_after_move,
};

static const BtParam ellipse_params[] = {
    CENTER_PARAM,
    {"radii", N_("Radii"), N_("Half its extent along its x axis, and half its extent across."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 2, .spreads = true, .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED, .fallback = {2, 1}, .range = BT_RANGE_POSITIVE},
    NORMAL_PARAM,
    X_AXIS_PARAM,
};

static bool ellipse_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                             GError **error G_GNUC_UNUSED)
{
    BtVec2 radii = {bt_record_number_at(fields, "radii", 0), bt_record_number_at(fields, "radii", 1)};
    return add_arc(fields, x_axis_of(fields), radii, 0, 360, shapes);
}

const BtObjectType bt_ellipse_type = {
    .name = "ellipse",
    .label = N_("Ellipse"),
    .help = N_("An exact ellipse."),
    .icon = "bt-ellipse-symbolic",
    .example = "ellipse id=oval center=0,0,0 radii=40,25",
    .schema = BT_SCHEMA(&bt_object_schema, ellipse_params),
    .handles = "center",
    .drawn = true,
    .evaluate = ellipse_evaluate,
    .after_move = turn_x_axis,
};

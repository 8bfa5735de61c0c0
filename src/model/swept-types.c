#include "model/swept-types.h"

#include "geom/error.h"
#include "geom/revolve.h"
#include "model/inputs.h"

#include <glib/gi18n-lib.h>

#define PROFILE_PARAM(help) \
    { \
        "profile", N_("Profile"), help, BT_ELEMENT_OBJECT, .presence = BT_PRESENCE_REQUIRED, \
                                                           .input = BT_INPUT_CURVES \
    }

static const BtParam extrude_params[] = {
    PROFILE_PARAM(N_("The curve that slides.")),
    {"by", N_("By"), N_("How far it slides, and which way."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {0, 0, 1}},
};

static bool extrude_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(BtCurve) profile = bt_inputs_curve(fields, inputs, "profile", error);
    return profile && bt_shapes_add_surface(
                          shapes, bt_surface_extrude(profile, bt_record_vector(fields, "by"), error), 0);
}

const BtObjectType bt_extrude_type = {
    .name = "extrude",
    .label = N_("Extrude"),
    .help = N_("The surface of a curve that slides along a straight line. Its edge v0 is the curve."),
    .icon = "bt-extrude-symbolic",
    .example = "extrude id=wall profile=hoop by=0,0,25",
    .schema = BT_SCHEMA(&bt_construction_schema, extrude_params),
    .evaluate = extrude_evaluate,
};

static const BtParam revolve_params[] = {
    PROFILE_PARAM(N_("The curve that turns.")),
    {"origin", N_("Origin"), N_("A point of the axis."), BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION},
    {"axis", N_("Axis"), N_("The direction of the axis."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 0, 1}},
    {"angle", N_("Angle"), N_("How far it turns: anticlockwise seen from where the axis points."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE, .fallback = {360}, .range = BT_RANGE_BETWEEN,
     .min = -360, .max = 360},
};

static bool revolve_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    double angle = bt_record_number(fields, "angle");
    if (angle == 0)
        return bt_fail(error, _("its “angle” is 0, so it covers no area"));
    g_autoptr(BtCurve) profile = bt_inputs_curve(fields, inputs, "profile", error);
    BtVec3 origin = bt_record_vector(fields, "origin"), axis = bt_record_vector(fields, "axis");
    return profile &&
           bt_shapes_add_surface(shapes, bt_surface_revolve(profile, origin, axis, angle, error), 0);
}

const BtObjectType bt_revolve_type = {
    .name = "revolve",
    .label = N_("Revolve"),
    .help =
        N_("The surface of a curve that turns about an axis. u runs round the axis and v along the curve."),
    .icon = "bt-revolve-symbolic",
    .example = "revolve id=vase profile=side",
    .schema = BT_SCHEMA(&bt_construction_schema, revolve_params),
    .evaluate = revolve_evaluate,
};

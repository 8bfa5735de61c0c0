#include "model/swept-types.h"

#include "geom/error.h"
#include "geom/loft.h"
#include "geom/revolve.h"
#include "geom/sweep.h"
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
    .help = N_("The surface of a curve that slides along a straight line."),
    .parts_help = N_("Its edge v0 is the curve."),
    .icon = "bt-extrude-symbolic",
    .example = "extrude id=wall profile=hoop by=0,0,25",
    .schema = BT_SCHEMA(&bt_construction_schema, extrude_params),
    .least_growth = 2,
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
    .help = N_("The surface of a curve that turns about an axis."),
    .parts_help = N_("u runs round the axis and v along the curve."),
    .icon = "bt-revolve-symbolic",
    .example = "revolve id=vase profile=side",
    .schema = BT_SCHEMA(&bt_construction_schema, revolve_params),
    .least_growth = 3,
    .evaluate = revolve_evaluate,
};

static const BtParam loft_params[] = {
    {"sections", N_("Sections"),
     N_("The curves that it passes through, in order. One may be a single point."), BT_ELEMENT_OBJECT,
     BT_LAYOUT_LIST, .presence = BT_PRESENCE_REQUIRED, .min = 2, .input = BT_INPUT_CURVES},
    {"degree", N_("Degree"),
     N_("The degree across the sections: 1 joins them by straight lines. It is lower while there are too "
        "few."),
     BT_ELEMENT_INTEGER, .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE},
    {"closed", N_("Closed"), N_("Runs on from the last section to the first."), BT_ELEMENT_FLAG},
    {"align", N_("Untwist"),
     N_("Matches the directions, seams and corners of the sections. Without it they are joined as drawn."),
     BT_ELEMENT_FLAG, .fallback = {true}},
};

static bool loft_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GPtrArray) sections = bt_inputs_curves(fields, inputs, "sections", error);
    BtPassage passage = {bt_record_integer(fields, "degree"), bt_record_flag(fields, "closed")};
    return sections &&
           bt_shapes_add_surface(
               shapes, bt_surface_loft(sections, passage, bt_record_flag(fields, "align"), error), 0);
}

const BtObjectType bt_loft_type = {
    .name = "loft",
    .label = N_("Loft"),
    .help = N_("A surface through a series of curves."),
    .parts_help = N_("u runs along them; its edge v0 is the first."),
    .icon = "bt-loft-symbolic",
    .example = "loft id=funnel sections=foot,neck",
    .schema = BT_SCHEMA(&bt_construction_schema, loft_params),
    .least_growth = 1,
    .evaluate = loft_evaluate,
};

#define TOLERANCE_PARAM \
    { \
        "tolerance", N_("Tolerance"), \
            N_("How far it may stray from the true surface. Left out, 1/10,000 of the profile’s size."), \
            BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_OPTIONAL, \
                               .range = BT_RANGE_POSITIVE \
    }

static double tolerance_of(const BtRecord *fields)
{
    return bt_record_value(fields, "tolerance") ? bt_record_number(fields, "tolerance") : 0;
}

static const BtParam sweep_params[] = {
    PROFILE_PARAM(N_("The curve that travels. It keeps the place beside the rail where it was drawn.")),
    {"rail", N_("Rail"), N_("The curve that it follows."), BT_ELEMENT_OBJECT,
     .presence = BT_PRESENCE_REQUIRED, .input = BT_INPUT_CURVES},
    {"place", N_("Put on Rail"), N_("First moves the profile to the start of the rail, square to it."),
     BT_ELEMENT_FLAG},
    {"twist", N_("Twist"), N_("How far the profile turns about the rail on its way, as a right-hand screw."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE},
    {"scale", N_("End Scale"),
     N_("The profile’s size at the far end, as a multiple of that at the near end."), BT_ELEMENT_NUMBER,
     .fallback = {1}, .range = BT_RANGE_NOT_NEGATIVE},
    TOLERANCE_PARAM,
};

static bool sweep_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(BtCurve) profile = bt_inputs_curve(fields, inputs, "profile", error);
    g_autoptr(BtCurve) rail = profile ? bt_inputs_curve(fields, inputs, "rail", error) : NULL;
    BtSweep sweep = {bt_record_number(fields, "twist"), bt_record_number(fields, "scale"),
                     bt_record_flag(fields, "place"), tolerance_of(fields)};
    double deviation = 0;
    BtSurface *surface = rail ? bt_surface_sweep(profile, rail, sweep, &deviation, error) : NULL;
    return bt_shapes_add_surface(shapes, surface, deviation);
}

const BtObjectType bt_sweep_type = {
    .name = "sweep",
    .label = N_("Sweep"),
    .help = N_("The surface of a curve that travels along a rail without twisting."),
    .parts_help = N_("u runs along the curve and v along the rail."),
    .icon = "bt-sweep-symbolic",
    .example = "sweep id=pipe profile=neck rail=side place=true scale=0.5",
    .schema = BT_SCHEMA(&bt_construction_schema, sweep_params),
    .least_growth = 2,
    .evaluate = sweep_evaluate,
};

static const BtParam birail_params[] = {
    PROFILE_PARAM(N_("The curve that travels, drawn from one rail to the other.")),
    {"rails", N_("Rails"), N_("The two curves that it stays on."), BT_ELEMENT_OBJECT, BT_LAYOUT_LIST,
     .presence = BT_PRESENCE_REQUIRED, .min = 2, .max = 2, .input = BT_INPUT_CURVES},
    TOLERANCE_PARAM,
};

static bool birail_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(BtCurve) profile = bt_inputs_curve(fields, inputs, "profile", error);
    g_autoptr(GPtrArray) rails = profile ? bt_inputs_curves(fields, inputs, "rails", error) : NULL;
    if (!rails)
        return false;
    double deviation = 0;
    BtSurface *surface = bt_surface_birail(profile, (const BtCurve *[]){rails->pdata[0], rails->pdata[1]},
                                           tolerance_of(fields), &deviation, error);
    return bt_shapes_add_surface(shapes, surface, deviation);
}

const BtObjectType bt_birail_type = {
    .name = "birail",
    .label = N_("Sweep on Two Rails"),
    .help = N_("The surface of a curve that travels along two rails and grows with the gap between them."),
    .parts_help = N_("u runs along the curve and v along the rails."),
    .icon = "bt-birail-symbolic",
    .example = "birail id=jug profile=foot rails=side,far-side",
    .schema = BT_SCHEMA(&bt_construction_schema, birail_params),
    .least_growth = 2,
    .evaluate = birail_evaluate,
};

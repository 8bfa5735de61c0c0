#include "model/primitive-types.h"

#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/error.h"
#include "geom/revolve.h"

#include <glib/gi18n-lib.h>

#define PLACE_PARAM(name, label, help) \
    { \
        name, label, help, BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION \
    }
#define LENGTH_PARAM(name, label, help) \
    { \
        name, label, help, BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, \
                                              .presence = BT_PRESENCE_REQUIRED, .fallback = {1}, \
                                              .range = BT_RANGE_POSITIVE \
    }
#define AXIS_PARAM(help) \
    { \
        "axis", N_("Axis"), help, BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .fallback = { \
            0, \
            0, \
            1 \
        } \
    }

static const BtParam box_params[] = {
    PLACE_PARAM("center", N_("Centre"), N_("The middle of the box.")),
    {"size", N_("Size"), N_("Its length, width and height."), BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 3,
     .spreads = true, .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1, 1, 1},
     .range = BT_RANGE_POSITIVE},
    AXIS_PARAM(N_("The direction of its height.")),
    {"x-axis", N_("X Axis"), N_("The direction of its length, made square to the axis."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .fallback = {1, 0, 0}},
};

static BtVec3 axis_of(const BtRecord *fields)
{
    return bt_vec3_unit(bt_record_vector(fields, "axis"));
}

/* One along the axis says nothing, and any other serves. */
static BtVec3 box_x_axis(const BtRecord *fields)
{
    BtVec3 z = axis_of(fields), x = bt_vec3_unit(bt_record_vector(fields, "x-axis"));
    x = bt_vec3_cross(bt_vec3_cross(z, x), z);
    return bt_vec3_length(x) > 1e-9 ? bt_vec3_unit(x) : bt_vec3_perpendicular(z);
}

static void box_after_move(const BtRecord *before, const BtAffine *map, BtRecord *after)
{
    BtVec3 turned = bt_vec3_unit(bt_affine_vector(map, box_x_axis(before)));
    if (bt_vec3_distance(turned, box_x_axis(after)) > 1e-12)
        bt_record_take(after, "x-axis", bt_value_new_vector(turned));
}

static bool box_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                         GError **error G_GNUC_UNUSED)
{
    BtVec3 x = box_x_axis(fields), z = axis_of(fields);
    BtAffine frame = bt_affine_from_frame(bt_record_vector(fields, "center"), x, bt_vec3_cross(z, x), z);
    for (int side = 0; side < 6; side++) {
        int facing = side / 2, high = side % 2;
        BtVec3 corners[4];
        for (int k = 0; k < 4; k++) {
            double own[3];
            own[facing] = high;
            own[(facing + 2 - high) % 3] = k >= 2;
            own[(facing + 1 + high) % 3] = k % 2;
            for (int axis = 0; axis < 3; axis++)
                own[axis] = (own[axis] - 0.5) * bt_record_number_at(fields, "size", axis);
            corners[k] = bt_affine_point(&frame, bt_vec3(own[0], own[1], own[2]));
        }
        bt_shapes_add_surface(shapes, bt_surface_new((BtBasis[]){{1, 2}, {1, 2}}, corners, NULL), 0);
    }
    return true;
}

const BtObjectType bt_box_type = {
    .name = "box",
    .label = N_("Box"),
    .help = N_("A closed box."),
    .parts_help = N_("Its parts are the left, right, front, back, bottom and top."),
    .icon = "bt-box-symbolic",
    .example = "box id=crate center=0,0,10 size=40,30,20",
    .schema = BT_SCHEMA(&bt_object_schema, box_params),
    .handles = "center",
    .evaluate = box_evaluate,
    .after_move = box_after_move,
};

/* Takes over a surface about the z axis, and stands it on the place that the parameter `place` holds. */
static bool add_upright(const BtRecord *fields, const char *place, BtSurface *surface, GArray *shapes)
{
    g_autoptr(BtSurface) own = surface;
    BtVec3 z = axis_of(fields), x = bt_vec3_perpendicular(z);
    BtAffine frame = bt_affine_from_frame(bt_record_vector(fields, place), x, bt_vec3_cross(z, x), z);
    return bt_shapes_add_surface(shapes, bt_surface_transform(own, &frame), 0);
}

static bool add_frustum(const BtRecord *fields, double top_radius, GArray *shapes)
{
    double radius = bt_record_number(fields, "radius"), height = bt_record_number(fields, "height");
    BtVec3 lines[3][2] = {{{radius, 0, 0}, {top_radius, 0, height}},
                          {{0, 0, 0}, {radius, 0, 0}},
                          {{top_radius, 0, height}, {0, 0, height}}};
    for (int part = 0; part < 2 + (top_radius > 0); part++) {
        g_autoptr(BtCurve) line = bt_curve_new_polyline(lines[part], 2);
        add_upright(fields, "base", bt_surface_new_turned(line), shapes);
    }
    return true;
}

#define BASE_PARAM PLACE_PARAM("base", N_("Base"), N_("The middle of its bottom."))
#define HEIGHT_PARAM LENGTH_PARAM("height", N_("Height"), N_("The distance from its bottom to its top."))

static const BtParam cylinder_params[] = {
    BASE_PARAM,
    LENGTH_PARAM("radius", N_("Radius"), N_("The distance from the axis to its side.")),
    HEIGHT_PARAM,
    AXIS_PARAM(N_("The direction from its bottom to its top.")),
};

static bool cylinder_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                              GError **error G_GNUC_UNUSED)
{
    return add_frustum(fields, bt_record_number(fields, "radius"), shapes);
}

const BtObjectType bt_cylinder_type = {
    .name = "cylinder",
    .label = N_("Cylinder"),
    .help = N_("An exact closed cylinder."),
    .parts_help = N_("Its parts are the side, the bottom and the top."),
    .icon = "bt-cylinder-symbolic",
    .example = "cylinder id=drum radius=20 height=30",
    .schema = BT_SCHEMA(&bt_object_schema, cylinder_params),
    .handles = "base",
    .evaluate = cylinder_evaluate,
};

static const BtParam cone_params[] = {
    BASE_PARAM,
    LENGTH_PARAM("radius", N_("Radius"), N_("The radius of its bottom.")),
    HEIGHT_PARAM,
    {"top-radius", N_("Top Radius"), N_("The radius of its top; 0 gives a point."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_LENGTH, .range = BT_RANGE_NOT_NEGATIVE},
    AXIS_PARAM(N_("The direction from its bottom to its top.")),
};

static bool cone_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                          GError **error G_GNUC_UNUSED)
{
    return add_frustum(fields, bt_record_number(fields, "top-radius"), shapes);
}

const BtObjectType bt_cone_type = {
    .name = "cone",
    .label = N_("Cone"),
    .help = N_("An exact closed cone."),
    .parts_help = N_("Its parts are the side, the bottom and, unless it is a point, the top."),
    .icon = "bt-cone-symbolic",
    .example = "cone id=spire radius=10 height=20",
    .schema = BT_SCHEMA(&bt_object_schema, cone_params),
    .handles = "base",
    .evaluate = cone_evaluate,
};

static const BtParam torus_params[] = {
    PLACE_PARAM("center", N_("Centre"), N_("The middle of its hole.")),
    LENGTH_PARAM("radius", N_("Radius"), N_("The distance from the centre to the middle of the tube.")),
    {"tube-radius", N_("Tube Radius"),
     N_("Half the thickness of the tube: less than the radius, and if left out a quarter of it."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_OPTIONAL,
     .range = BT_RANGE_POSITIVE},
    AXIS_PARAM(N_("The direction of its hole.")),
};

static double tube_radius_of(const BtRecord *fields)
{
    return bt_record_value(fields, "tube-radius") ? bt_record_number(fields, "tube-radius")
                                                  : bt_record_number(fields, "radius") / 4;
}

static bool torus_check(const BtRecord *fields, GError **error)
{
    return tube_radius_of(fields) < bt_record_number(fields, "radius") ||
           bt_fail(error, _("“tube-radius” must be less than “radius”, or the torus has no hole"));
}

static bool torus_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                           GError **error G_GNUC_UNUSED)
{
    double tube = tube_radius_of(fields);
    g_autoptr(BtCurve) ring = bt_curve_new_arc(bt_vec3(bt_record_number(fields, "radius"), 0, 0),
                                               bt_vec3(tube, 0, 0), bt_vec3(0, 0, tube), 0, 360);
    return add_upright(fields, "center", bt_surface_new_turned(ring), shapes);
}

const BtObjectType bt_torus_type = {
    .name = "torus",
    .label = N_("Torus"),
    .help = N_("An exact ring, made of one surface."),
    .parts_help = N_("u runs round the axis and v round the tube."),
    .icon = "bt-torus-symbolic",
    .example = "torus id=ring radius=30 tube-radius=8",
    .schema = BT_SCHEMA(&bt_object_schema, torus_params),
    .handles = "center",
    .check = torus_check,
    .evaluate = torus_evaluate,
};

/* The object types that a few numbers describe: sphere, plane and group. */
#include "model/object.h"

#include <glib/gi18n-lib.h>

static const BtParam sphere_params[] = {
    {"center", N_("Centre"), N_("The middle of the sphere."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"radius", N_("Radius"), N_("The distance from the centre to the surface."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1},
     .range = BT_RANGE_POSITIVE},
};

static bool sphere_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                            GError **error G_GNUC_UNUSED)
{
    BtShape shape = {BT_SHAPE_SURFACE, .origin = bt_record_vector(fields, "center"),
                     .radius = bt_record_number(fields, "radius")};
    shape.surface = bt_surface_new_sphere(shape.origin, shape.radius);
    g_array_append_val(shapes, shape);
    return true;
}

const BtObjectType bt_sphere_type = {
    .name = "sphere",
    .label = N_("Sphere"),
    .help = N_("An exact sphere, made of one rational surface."),
    .icon = "bt-sphere-symbolic",
    .example = "sphere id=globe center=0,0,20 radius=20",
    .schema = BT_SCHEMA(&bt_object_schema, sphere_params),
    .handles = "center",
    .evaluate = sphere_evaluate,
};

static const BtParam plane_params[] = {
    {"origin", N_("Origin"), N_("A point of the plane."), BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_REQUIRED},
    {"normal", N_("Normal"), N_("The way that the plane faces."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_REQUIRED, .fallback = {0, 0, 1}},
};

static bool plane_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                           GError **error G_GNUC_UNUSED)
{
    BtShape shape = {BT_SHAPE_PLANE, .origin = bt_record_vector(fields, "origin"),
                     .normal = bt_vec3_unit(bt_record_vector(fields, "normal"))};
    g_array_append_val(shapes, shape);
    return true;
}

const BtObjectType bt_plane_type = {
    .name = "plane",
    .label = N_("Plane"),
    .help = N_("An unbounded floor or wall for pictures. It is never measured, framed or exported."),
    .icon = "bt-plane-symbolic",
    .example = "plane id=ground origin=0,0,0 normal=0,0,1",
    .schema = BT_SCHEMA(&bt_object_schema, plane_params),
    .handles = "origin",
    .evaluate = plane_evaluate,
};

static const BtParam points_params[] = {
    {"points", N_("Points"), N_("Its points, in any order."), BT_ELEMENT_VECTOR, BT_LAYOUT_LIST,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
};

static bool points_evaluate(const BtRecord *fields G_GNUC_UNUSED, const BtInputs *inputs G_GNUC_UNUSED,
                            GArray *shapes G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return true;
}

const BtObjectType bt_points_type = {
    .name = "points",
    .label = N_("Points"),
    .help = N_("Measured or reference points, to snap to and to draw over. They are not rendered."),
    .icon = "bt-points-symbolic",
    .example = "points id=survey points=[[0,0,0],[20,4,6],[40,0,9]]",
    .schema = BT_SCHEMA(&bt_object_schema, points_params),
    .handles = "points",
    .drawn = true,
    .evaluate = points_evaluate,
};

const BtObjectType bt_group_type = {
    .name = "group",
    .label = N_("Group"),
    .help = N_("Moves, hides and locks the objects that name it as their parent."),
    .icon = "bt-group-symbolic",
    .example = "group id=assembly",
    .schema = {.base = &bt_object_schema},
};

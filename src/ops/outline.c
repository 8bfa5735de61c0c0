/* The drawing operations: outlines of straight sides, as plain curves of degree 1, and continuing a curve. */
#include "geom/conic.h"
#include "model/views.h"
#include "ops/add.h"
#include "ops/continue.h"

#define MOST_SIDES 10000

static bool add_outline(BtWork *work, const BtRecord *args, const BtVec3 *points, int count, bool closed,
                        GError **error)
{
    g_autoptr(BtRecord) fields = bt_work_new_fields(work, args);
    g_autoptr(BtCurve) curve =
        bt_curve_new(&(BtBasis){.degree = 1, .count = count, .periodic = closed}, points, NULL);
    bt_fields_set_curve(fields, curve);
    return bt_work_add(work, fields, work->operation->name, error);
}

static bool add_line(BtWork *work, const BtRecord *args, GError **error)
{
    BtVec3 ends[] = {bt_record_vector(args, "from"), bt_record_vector(args, "to")};
    if (bt_vec3_equal(ends[0], ends[1]))
        return bt_fail(error, _("a line needs two different ends"));
    return add_outline(work, args, ends, 2, false, error);
}

static bool add_polyline(BtWork *work, const BtRecord *args, GError **error)
{
    const BtValue *given = bt_record_value(args, "points");
    const BtVec3 *points = bt_value_vectors(given);
    bool closed = bt_record_flag(args, "closed");
    int count = given->count;
    if (closed && count > 1 && bt_vec3_equal(points[0], points[count - 1]))
        count--;
    if (count < (closed ? 3 : 2))
        return bt_fail(error, _("a polyline needs at least 2 points, or 3 if it is closed"));
    return add_outline(work, args, points, count, closed, error);
}

/* The one across which the diagonal reaches least. */
static BtPlane flattest_plane(BtVec3 diagonal)
{
    if (fabs(diagonal.z) <= fmin(fabs(diagonal.x), fabs(diagonal.y)))
        return BT_PLANE_TOP;
    return fabs(diagonal.y) <= fabs(diagonal.x) ? BT_PLANE_FRONT : BT_PLANE_RIGHT;
}

static BtVec3 with_coordinate(BtVec3 point, int axis, BtVec3 source)
{
    return bt_vec3(axis == 0 ? source.x : point.x, axis == 1 ? source.y : point.y,
                   axis == 2 ? source.z : point.z);
}

static bool add_rectangle(BtWork *work, const BtRecord *args, GError **error)
{
    BtVec3 from = bt_record_vector(args, "from"), to = bt_record_vector(args, "to");
    BtVec3 diagonal = bt_vec3_sub(to, from);
    BtPlane plane =
        bt_record_value(args, "plane") ? (BtPlane)bt_record_choice(args, "plane") : flattest_plane(diagonal);
    int right = plane == BT_PLANE_RIGHT ? 1 : 0, up = plane == BT_PLANE_TOP ? 1 : 2;
    double width = bt_vec3_get(diagonal, right), height = bt_vec3_get(diagonal, up);
    if (width == 0 || height == 0)
        return bt_fail(error, _("a rectangle needs both a width and a height"));

    /* Anticlockwise, whichever way the diagonal runs. */
    int first = (width > 0) == (height > 0) ? right : up, second = right + up - first;
    BtVec3 corners[] = {from, with_coordinate(from, first, to),
                        with_coordinate(with_coordinate(from, first, to), second, to),
                        with_coordinate(from, second, to)};
    return add_outline(work, args, corners, 4, true, error);
}

static bool add_polygon(BtWork *work, const BtRecord *args, GError **error)
{
    BtVec3 normal = bt_vec3_unit(bt_record_vector(args, "normal"));
    BtVec3 x = bt_vec3_scale(bt_vec3_perpendicular(normal), bt_record_number(args, "radius"));
    BtVec3 y = bt_vec3_cross(normal, x), center = bt_record_vector(args, "center");
    int sides = bt_record_integer(args, "sides");
    g_autofree BtVec3 *corners = g_new(BtVec3, sides);
    for (int i = 0; i < sides; i++) {
        BtVec2 way = bt_direction_at(bt_record_number(args, "start") + 360.0 * i / sides);
        corners[i] = bt_vec3_add(center, bt_vec3_add_scaled(bt_vec3_scale(x, way.x), y, way.y));
    }
    return add_outline(work, args, corners, sides, true, error);
}

#define PLACE_PARAM(key, label_text, help_text) \
    { \
        .name = (key), .label = (label_text), .help = (help_text), .element = BT_ELEMENT_VECTOR, \
        .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED \
    }

static const BtParam line_params[] = {
    PLACE_PARAM("from", N_("From"), N_("Where it starts.")),
    PLACE_PARAM("to", N_("To"), N_("Where it ends.")),
};

static const BtParam polyline_params[] = {
    {"points", N_("Points"), N_("Its corners, in order."), BT_ELEMENT_VECTOR, BT_LAYOUT_LIST,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"closed", N_("Closed"), N_("Joins the last corner to the first."), BT_ELEMENT_FLAG},
};

static const BtParam rectangle_params[] = {
    PLACE_PARAM("from", N_("From"), N_("One corner.")),
    PLACE_PARAM("to", N_("To"), N_("The opposite corner, which is projected into the plane of the first.")),
    {"plane", N_("Plane"), N_("The view that it faces. Left out, the one that shows its diagonal longest."),
     BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_plane_choices},
};

static const BtParam polygon_params[] = {
    PLACE_PARAM("center", N_("Centre"), N_("The middle of the polygon.")),
    {"radius", N_("Radius"), N_("The distance from the centre to each corner."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1},
     .range = BT_RANGE_POSITIVE},
    {"sides", N_("Sides"), N_("The number of its sides."), BT_ELEMENT_INTEGER, .fallback = {6},
     .range = BT_RANGE_BETWEEN, .min = 3, .max = MOST_SIDES},
    {"start", N_("Start"), N_("The angle at which its first corner lies."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_ANGLE},
    {"normal", N_("Normal"), N_("The way that its plane faces."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 0, 1}},
};

static const BtOperation operations[] = {
    {.name = "line",
     .label = N_("Line"),
     .help = N_("Add a straight line."),
     .example = "line id=keel from=0,0,0 to=100,0,0",
     .schema = BT_SCHEMA(&bt_naming_schema, line_params),
     .adds = &bt_curve_type,
     .apply = add_line},
    {.name = "polyline",
     .label = N_("Polyline"),
     .help = N_("Add a chain of straight lines."),
     .example = "polyline id=gusset points=[[0,0],[40,0],[0,30]] closed=true",
     .schema = BT_SCHEMA(&bt_naming_schema, polyline_params),
     .adds = &bt_curve_type,
     .apply = add_polyline},
    {.name = "rectangle",
     .label = N_("Rectangle"),
     .help = N_("Add a rectangle whose sides run along the world’s axes."),
     .example = "rectangle id=frame from=0,0 to=60,40",
     .schema = BT_SCHEMA(&bt_naming_schema, rectangle_params),
     .adds = &bt_curve_type,
     .apply = add_rectangle},
    {.name = "polygon",
     .label = N_("Polygon"),
     .help = N_("Add a regular polygon."),
     .example = "polygon id=nut center=0,0,0 radius=10 sides=6",
     .schema = BT_SCHEMA(&bt_naming_schema, polygon_params),
     .adds = &bt_curve_type,
     .apply = add_polygon},
    {.name = "continue-curve",
     .label = N_("Continue Curve"),
     .help = N_("Add points at an end of an open curve. A curve given by control points keeps its shape."),
     .example = "continue-curve objects=rail points=[[80,20],[100,0]]",
     .schema = {.base = &bt_continue_schema},
     .apply = bt_work_continue_curve},
};

const BtFamily bt_outline_family = BT_FAMILY(operations);

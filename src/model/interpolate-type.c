#include "model/interpolate-type.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "geom/fit.h"

static const BtParam params[] = {
    {"points", N_("Points"), N_("The points that it passes through, in order. A repeated point counts once."),
     BT_ELEMENT_VECTOR, BT_LAYOUT_LIST, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"degree", N_("Degree"), N_("The degree of the curve; it is lower while there are too few points."),
     BT_ELEMENT_INTEGER, .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE},
    {"closed", N_("Closed"), N_("Runs on smoothly from the last point to the first."), BT_ELEMENT_FLAG},
};

static BtCurve *interpolate(const BtRecord *fields, double *parameters, GError **error)
{
    const BtValue *points = bt_record_value(fields, "points");
    return bt_curve_interpolate(bt_value_vectors(points), points->count, bt_record_integer(fields, "degree"),
                                bt_record_flag(fields, "closed"), BT_SPACING_CENTRIPETAL, parameters, error);
}

/* A result that fails has no handles to mend it by, so too few points are refused at once. */
static bool check(const BtRecord *fields, GError **error)
{
    const BtValue *value = bt_record_value(fields, "points");
    const BtVec3 *points = bt_value_vectors(value);
    bool closed = bt_record_flag(fields, "closed");
    for (int i = 1, second = 0; i < value->count; i++) {
        if (bt_vec3_equal(points[i], points[0]) || bt_vec3_equal(points[i], points[second]))
            continue;
        if (second > 0 || !closed)
            return true;
        second = i;
    }
    return bt_fail(error, _("“points” needs at least 2 different points, or 3 if the curve is closed"));
}

static bool evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                     GError **error)
{
    BtShape shape = {BT_SHAPE_CURVE, .curve = interpolate(fields, NULL, error)};
    if (shape.curve)
        g_array_append_val(shapes, shape);
    return shape.curve;
}

const BtObjectType bt_interpolate_type = {
    .name = "interpolate",
    .label = N_("Curve Through Points"),
    .help = N_("A smooth curve that passes through its points."),
    .icon = "bt-through-symbolic",
    .example = "interpolate id=sheer points=[[0,0,10],[40,0,6],[80,0,8],[100,0,14]]",
    .schema = BT_SCHEMA(&bt_object_schema, params),
    .handles = "points",
    .drawn = true,
    .check = check,
    .evaluate = evaluate,
};

BtValue *bt_interpolate_points_with(const BtRecord *fields, const BtCurve *curve, double t)
{
    const BtValue *old = bt_record_value(fields, "points");
    g_autofree double *parameters = g_new0(double, old->count);
    g_autoptr(BtCurve) again = interpolate(fields, parameters, NULL);
    g_assert(again);
    int before = 1;
    while (before < old->count && parameters[before] <= t && parameters[before] >= parameters[before - 1])
        before++;
    if (!bt_record_flag(fields, "closed"))
        before = MIN(before, old->count - 1);

    BtVec3 added = bt_curve_point(curve, t);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    g_array_append_vals(points, old->numbers, old->count);
    g_array_insert_val(points, before, added);
    return bt_value_new_vectors((const BtVec3 *)points->data, (int)points->len);
}

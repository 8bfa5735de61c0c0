/* Curves along which one parameter of a surface stays the same. */
#include "model/face-types.h"

#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/face-curves.h"

#include <glib/gi18n-lib.h>

bool bt_shapes_add_line(GArray *shapes, const BtCurve *curve, double deviation, GError **error)
{
    return bt_curve_is_point(curve) ? bt_fail(error, _("the surface shrinks to a point there"))
                                    : bt_shapes_add_curve(shapes, bt_curve_ref(curve), deviation);
}

static bool isocurve_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) given = bt_inputs_shapes(fields, inputs, "of", error);
    if (!given)
        return false;
    const BtShape *shape = &g_array_index(given, BtShape, 0);
    BtDirection fixed = bt_record_choice(fields, "direction");
    double at =
        bt_interval_at(bt_basis_domain(&shape->surface->basis[fixed]), bt_record_number(fields, "fraction"));
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(shape->trim, shape->surface);
    g_autoptr(GPtrArray) parts = bt_kept_isocurves(shape->surface, tree, fixed, at);
    for (guint i = 0; i < parts->len; i++)
        if (!bt_shapes_add_line(shapes, parts->pdata[i], 0, error))
            return false;
    return parts->len > 0 || bt_fail(error, _("the surface is trimmed away there"));
}

static const BtParam isocurve_params[] = {
    {"of", N_("Surface"), N_("The surface that it lies on."), BT_ELEMENT_OBJECT,
     .presence = BT_PRESENCE_REQUIRED, .input = BT_INPUT_SURFACES},
    {"direction", N_("Direction"), N_("The parameter that is the same all along it."), BT_ELEMENT_CHOICE,
     .choices = bt_direction_choices},
    {"fraction", N_("Fraction"), N_("How far that parameter is through its domain, from 0 to 1."),
     BT_ELEMENT_NUMBER, .fallback = {0.5}, .range = BT_RANGE_BETWEEN, .min = 0, .max = 1},
};

const BtObjectType bt_isocurve_type = {
    .name = "isocurve",
    .label = N_("Isocurve"),
    .help = N_("The curve on a surface along which u or v stays the same."),
    .parts_help = N_("Where a trim cuts it, the parts follow the other parameter."),
    .icon = "bt-isocurve-symbolic",
    .example = "isocurve id=waist of=tube direction=v fraction=0.25",
    .schema = BT_SCHEMA(&bt_construction_schema, isocurve_params),
    .evaluate = isocurve_evaluate,
};

/* The edges of surfaces, as curves. */
#include "model/face-types.h"

#include "geom/chain.h"

#include <glib/gi18n-lib.h>

static bool edge_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) given = bt_inputs_shapes(fields, inputs, "of", error);
    if (!given)
        return false;
    bool has_surface = false;
    for (guint i = 0; i < given->len; i++) {
        const BtShape *shape = &g_array_index(given, BtShape, i);
        has_surface = has_surface || shape->surface;
        if (shape->curve && !bt_shapes_add_line(shapes, shape->curve, shape->deviation, error))
            return false;
    }
    if (!has_surface)
        return true;
    double deviation = 0;
    g_autoptr(GPtrArray) rims = bt_shapes_rims(given, &deviation, error);
    for (guint i = 0; rims && i < rims->len; i++)
        bt_shapes_add_curve(shapes, bt_curves_chain(rims->pdata[i], true), deviation);
    return rims;
}

static const BtParam edge_params[] = {
    BT_PARAM_OF(N_("Edges"), N_("Edges of surfaces, or whole surfaces for all of their open boundaries."),
                BT_INPUT_SPLINES),
};

const BtObjectType bt_edge_type = {
    .name = "edge",
    .label = N_("Edge Curve"),
    .help = N_("A surface’s edge as a curve."),
    .parts_help = N_("The parts are the edges that are named, and then one closed curve for each opening of "
                     "the whole surfaces, in the order of a cap’s."),
    .icon = "bt-edge-symbolic",
    .example = "edge id=lip of={of:tube,edge:v1}",
    .schema = BT_SCHEMA(&bt_construction_schema, edge_params),
    .evaluate = edge_evaluate,
};

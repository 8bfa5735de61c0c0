#include "model/match-types.h"

#include "geom/error.h"
#include "geom/net.h"
#include "geom/trim-tree.h"
#include "model/inputs.h"

#include <glib/gi18n.h>

static bool check_whole_edge(const BtShape *shape, BtEdge edge, GError **error)
{
    if (!shape->trim)
        return true;
    BtDirection fixed = bt_edge_fixed(edge);
    BtInterval along = bt_basis_domain(&shape->surface->basis[!fixed]);
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(shape->trim, shape->surface);
    g_autoptr(GArray) kept = bt_trim_tree_stretches(
        tree, fixed, bt_interval_at(bt_basis_domain(&shape->surface->basis[fixed]), bt_edge_is_last(edge)),
        along);
    return (kept->len == 1 &&
            bt_interval_width(g_array_index(kept, BtInterval, 0)) > (1 - 1e-6) * bt_interval_width(along)) ||
           bt_fail(error, _("edge %s is trimmed; join the surfaces first, and trim them afterwards"),
                   bt_edge_choices[edge - 1].word);
}

/* The two shapes, in order. */
static GArray *read_sides(const BtRecord *fields, const BtInputs *inputs, GError **error)
{
    g_autoptr(GArray) sides = bt_shapes_new();
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) given =
            bt_inputs_shapes(fields, inputs, bt_joint_input(bt_record_schema(fields), side)->name, error);
        if (!given || !check_whole_edge((const BtShape *)given->data, bt_joint_edge(fields, side), error))
            return NULL;
        g_array_append_vals(sides, (BtShape[]){bt_shape_copy((const BtShape *)given->data)}, 1);
    }
    return g_steal_pointer(&sides);
}

static BtSurface *net_of(const GArray *sides, int side)
{
    return bt_shape_net_ref(&g_array_index(sides, BtShape, side));
}

static void add_net(GArray *shapes, BtShape shape, const BtSurface *net, double gap)
{
    bt_shape_set_net(&shape, net);
    shape.deviation = gap > 64 * bt_net_noise(net) ? gap : 0;
    g_array_append_val(shapes, shape);
}

static bool match_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) sides = read_sides(fields, inputs, error);
    if (!sides)
        return false;
    const BtShape *given = &g_array_index(sides, BtShape, 0);
    BtEdge edge = bt_joint_edge(fields, 0);
    BtMatchGoal goal = {bt_record_choice(fields, "continuity"), .held = given->held};
    if (given->surface && bt_record_value(fields, "tolerance"))
        goal.tolerance = bt_record_number(fields, "tolerance");
    double gap = 0;
    g_autoptr(BtSurface) own = net_of(sides, 0), to = net_of(sides, 1);
    g_autoptr(BtSurface) matched =
        bt_net_match((BtBrink){own, edge}, (BtBrink){to, bt_joint_edge(fields, 1)}, goal, &gap, error);
    goal.held.rows[edge] = (guint8)(goal.continuity + 1);
    if (matched)
        add_net(shapes,
                (BtShape){.flipped = given->flipped, .trim = bt_trim_ref(given->trim), .held = goal.held},
                matched, gap);
    return matched;
}

static bool blend_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) sides = read_sides(fields, inputs, error);
    if (!sides)
        return false;
    BtEdge edge = bt_joint_edge(fields, 0);
    int continuity = bt_record_choice(fields, "continuity");
    double gap = 0,
           bulges[2] = {bt_record_number_at(fields, "bulge", 0), bt_record_number_at(fields, "bulge", 1)};
    g_autoptr(BtSurface) from = net_of(sides, 0), to = net_of(sides, 1);
    g_autoptr(BtSurface) blend = bt_net_blend_edges(
        (BtBrink){from, edge}, (BtBrink){to, bt_joint_edge(fields, 1)}, continuity, bulges, &gap, error);
    BtShape shape = {.flipped = !bt_net_is_strip(from) &&
                                g_array_index(sides, BtShape, 0).flipped == bt_blend_keeps_side(edge)};
    shape.held.rows[BT_EDGE_U0] = shape.held.rows[BT_EDGE_U1] = (guint8)(continuity + 1);
    if (blend)
        add_net(shapes, shape, blend, gap);
    return blend;
}

static const BtChoice end_choices[] = {{"start", N_("Start")}, {"end", N_("End")}, {NULL}};
static const BtChoice continuity_choices[] = {
    {"0", N_("G0: Position")}, {"1", N_("G1: Tangent")}, {"2", N_("G2: Curvature")}, {NULL}};

/* clang-format off */
#define SHAPE_PARAM(name, label, help, kind) \
    {name, label, help, BT_ELEMENT_OBJECT, .presence = BT_PRESENCE_REQUIRED, .input = (kind)}
#define SIDE_PARAM(name, label, help, sides) \
    {name, label, help, BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_REQUIRED, .choices = (sides)}
#define CONTINUITY_PARAM \
    {"continuity", N_("Continuity"), N_("What agrees across the seam: position, also tangent, or also curvature."), \
     BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_REQUIRED, .choices = continuity_choices}
#define BULGE_PARAM \
    {"bulge", N_("Bulge"), N_("How far it runs on from each side before it turns."), BT_ELEMENT_NUMBER, \
     BT_LAYOUT_LIST, .length = 2, .spreads = true, .fallback = {1, 1}, .range = BT_RANGE_BETWEEN, .min = 0.01, .max = 20}
/* clang-format on */

static const BtParam match_params[] = {
    SHAPE_PARAM("surface", N_("Surface"), N_("The surface to change."), BT_INPUT_SURFACES),
    SIDE_PARAM("edge", N_("Edge"), N_("Its edge that moves. The far one stays."), bt_edge_choices),
    SHAPE_PARAM("to", N_("To"), N_("The neighbour, which stays as it is."), BT_INPUT_SURFACES),
    SIDE_PARAM("to-edge", N_("To Edge"), N_("The neighbour’s edge, all of which is met."), bt_edge_choices),
    CONTINUITY_PARAM,
    {"tolerance", N_("Tolerance"),
     N_("The widest gap that may stay. Left out, it is 1e-8 of the surface’s size."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_POSITIVE},
};

const BtObjectType bt_match_type = {
    .name = "match",
    .label = N_("Match Surface"),
    .help = N_("A surface changed to join a neighbour smoothly, and kept so as either is edited."),
    .icon = "bt-match-symbolic",
    .example = "match id=joined surface=sheet edge=u1 to=apron to-edge=u0 continuity=2",
    .schema = BT_SCHEMA(&bt_construction_schema, match_params),
    .replaces_input = true,
    .least_growth = 1,
    .evaluate = match_evaluate,
};

static const BtParam match_curve_params[] = {
    SHAPE_PARAM("curve", N_("Curve"), N_("The curve to change."), BT_INPUT_CURVES),
    SIDE_PARAM("end", N_("Which End"), N_("Its end that moves. The other stays."), end_choices),
    SHAPE_PARAM("to", N_("To"), N_("The neighbour, which stays as it is."), BT_INPUT_CURVES),
    SIDE_PARAM("to-end", N_("To End"), N_("The neighbour’s end."), end_choices),
    CONTINUITY_PARAM,
};

const BtObjectType bt_match_curve_type = {
    .name = "match-curve",
    .label = N_("Match Curve"),
    .help = N_("A curve changed to join a neighbour smoothly, and kept so as either is edited."),
    .icon = "bt-match-curve-symbolic",
    .example = "match-curve id=joined curve=rail end=end to=stem to-end=start continuity=1",
    .schema = BT_SCHEMA(&bt_construction_schema, match_curve_params),
    .replaces_input = true,
    .least_growth = 1,
    .evaluate = match_evaluate,
};

static const BtParam blend_params[] = {
    SHAPE_PARAM("from", N_("From"), N_("The first surface."), BT_INPUT_SURFACES),
    SIDE_PARAM("edge", N_("Edge"), N_("Its edge."), bt_edge_choices),
    SHAPE_PARAM("to", N_("To"), N_("The second surface."), BT_INPUT_SURFACES),
    SIDE_PARAM("to-edge", N_("To Edge"), N_("Its edge."), bt_edge_choices),
    CONTINUITY_PARAM,
    BULGE_PARAM,
};

const BtObjectType bt_blend_type = {
    .name = "blend",
    .label = N_("Blend Surface"),
    .help = N_("A surface that bridges two edges smoothly."),
    .parts_help = N_("u runs from the first edge to the second."),
    .icon = "bt-blend-symbolic",
    .example = "blend id=bridge from=sheet edge=u1 to=apron to-edge=u0 continuity=2 bulge=1,1.5",
    .schema = BT_SCHEMA(&bt_construction_schema, blend_params),
    .evaluate = blend_evaluate,
};

static const BtParam blend_curve_params[] = {
    SHAPE_PARAM("from", N_("From"), N_("The first curve."), BT_INPUT_CURVES),
    SIDE_PARAM("end", N_("Which End"), N_("Its end."), end_choices),
    SHAPE_PARAM("to", N_("To"), N_("The second curve."), BT_INPUT_CURVES),
    SIDE_PARAM("to-end", N_("To End"), N_("Its end."), end_choices),
    CONTINUITY_PARAM,
    BULGE_PARAM,
};

const BtObjectType bt_blend_curve_type = {
    .name = "blend-curve",
    .label = N_("Blend Curve"),
    .help = N_("A curve that bridges two ends smoothly."),
    .icon = "bt-blend-curve-symbolic",
    .example = "blend-curve id=bridge from=rail end=end to=side to-end=end continuity=2",
    .schema = BT_SCHEMA(&bt_construction_schema, blend_curve_params),
    .evaluate = blend_evaluate,
};

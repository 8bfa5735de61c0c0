/* The object types that are given by their control points: curve and surface. */
#include "geom/compatible.h"
#include "geom/error.h"
#include "geom/untangle.h"
#include "model/nodes.h"

#include <glib/gi18n-lib.h>

static const double *numbers_of(const BtRecord *fields, const char *name)
{
    const BtValue *value = bt_record_value(fields, name);
    return value ? value->numbers : NULL;
}

/* The fields of a curve are those of a surface with only the first direction. */
static BtBasis read_basis(const BtRecord *fields, BtDirection direction, int count)
{
    const BtValue *knots = bt_record_value(fields, "knots");
    return (BtBasis){
        .degree = (int)bt_record_number_at(fields, "degree", direction),
        .count = count,
        .periodic = bt_record_number_at(fields, "periodic", direction) != 0,
        .knots = knots ? knots->numbers + knots->row_starts[direction] : NULL,
    };
}

static int count_knots(const BtRecord *fields, BtDirection direction)
{
    const BtValue *knots = bt_record_value(fields, "knots");
    return knots ? bt_value_row_length(knots, direction) : 0;
}

static const BtParam curve_params[] = {
    {"degree", N_("Degree"),
     N_("The degree of each piece. One less than the number of points gives a Bézier curve."),
     BT_ELEMENT_INTEGER, .presence = BT_PRESENCE_REQUIRED, .fallback = {3}, .range = BT_RANGE_BETWEEN,
     .min = 1, .max = BT_MAX_DEGREE},
    {"points", N_("Points"), N_("The control points, at least degree + 1 of them."), BT_ELEMENT_VECTOR,
     BT_LAYOUT_LIST, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"weights", N_("Weights"), N_("How strongly each point pulls the curve. Left out, all are 1."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_POSITIVE},
    {"knots", N_("Knots"),
     N_("Points + degree + 1 numbers that never fall, and degree more if the curve is periodic. Left out, "
        "they are evenly spaced and the curve runs from 0 to 1."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL},
    {"periodic", N_("Periodic"), N_("Closes the curve smoothly: its first points follow the last again."),
     BT_ELEMENT_FLAG},
    {"nodes", N_("Nodes"),
     N_("For joined Bézier pieces, one word for each end and joint. They constrain edits, never the shape."),
     BT_ELEMENT_CHOICE, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_node_choices},
};

static bool check_nodes(const BtValue *nodes, const BtBasis *basis, GError **error)
{
    int count = nodes ? bt_basis_count_nodes(basis) : 0;
    if (!nodes || nodes->count == count)
        return true;
    if (count == 0)
        return bt_fail(error, _("“nodes” needs joined Bézier pieces: a clamped curve whose inner knots each "
                                "repeat as often as the degree"));
    return bt_fail(error, _("“nodes” needs one word for each end and joint, so %d, but has %d"), count,
                   nodes->count);
}

static bool curve_check(const BtRecord *fields, GError **error)
{
    const BtValue *points = bt_record_value(fields, "points");
    const BtValue *weights = bt_record_value(fields, "weights");
    if (weights && weights->count != points->count)
        return bt_fail(error, _("“weights” needs one number for each point, so %d, but has %d"),
                       points->count, weights->count);

    BtBasis basis = read_basis(fields, BT_U, points->count);
    return bt_curve_check(&basis, count_knots(fields, BT_U), numbers_of(fields, "weights"), error) &&
           check_nodes(bt_record_value(fields, "nodes"), &basis, error);
}

static bool curve_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                           GError **error G_GNUC_UNUSED)
{
    const BtValue *points = bt_record_value(fields, "points");
    BtBasis basis = read_basis(fields, BT_U, points->count);
    BtShape shape = {BT_SHAPE_CURVE,
                     .curve = bt_curve_new(&basis, bt_value_vectors(points), numbers_of(fields, "weights"))};
    g_array_append_val(shapes, shape);
    return true;
}

const BtObjectType bt_curve_type = {
    .name = "curve",
    .label = N_("Curve"),
    .help = N_("A Bézier, B-spline or NURBS curve, given by its control points."),
    .icon = "bt-curve-symbolic",
    .example = "curve id=arch degree=2 points=[[0,0,0],[20,0,40],[40,0,0]]",
    .schema = BT_SCHEMA(&bt_object_schema, curve_params),
    .handles = "points",
    .plain = true,
    .check = curve_check,
    .evaluate = curve_evaluate,
};

void bt_fields_set_path(BtRecord *fields, const BtCurve *curve, const BtNode *kinds)
{
    const BtBasis *basis = &curve->basis;
    bt_record_take(fields, "degree", bt_value_new_number(basis->degree));
    bt_record_take(fields, "points", bt_value_new_vectors(curve->points, basis->count));
    bt_record_take(fields, "weights",
                   curve->weights ? bt_value_new_numbers(curve->weights, basis->count) : NULL);
    bt_record_take(fields, "knots",
                   bt_basis_has_default_knots(basis)
                       ? NULL
                       : bt_value_new_numbers(basis->knots, bt_basis_n_knots(basis)));
    bt_record_take(fields, "periodic", basis->periodic ? bt_value_new_number(true) : NULL);

    BtNodes nodes = {kinds ? bt_basis_count_nodes(basis) : 0, basis->degree,
                     bt_vec3_equal(curve->points[0], curve->points[basis->count - 1])};
    g_autofree BtNode *kept = g_new(BtNode, nodes.count);
    for (int node = 0; node < nodes.count; node++)
        kept[node] = MIN(kinds[node], bt_nodes_satisfied(&nodes, curve->points, node));
    bt_fields_set_nodes(fields, kept, nodes.count);
}

void bt_fields_set_curve(BtRecord *fields, const BtCurve *curve)
{
    const BtValue *words = bt_record_value(fields, "nodes");
    bool fit = words && words->count == bt_basis_count_nodes(&curve->basis);
    g_autofree BtNode *kinds = fit ? bt_nodes_kinds(&(BtNodes){words->count, .words = words->words}) : NULL;
    bt_fields_set_path(fields, curve, kinds);
}

static const BtParam surface_params[] = {
    {"degree", N_("Degree"), N_("The degrees along u and along v."), BT_ELEMENT_INTEGER, BT_LAYOUT_LIST,
     .length = 2, .spreads = true, .presence = BT_PRESENCE_REQUIRED, .fallback = {3, 3},
     .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE},
    {"points", N_("Points"), N_("The control net: one row of points along v for each step along u."),
     BT_ELEMENT_VECTOR, BT_LAYOUT_GRID, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"weights", N_("Weights"),
     N_("How strongly each point pulls the surface, in the same rows as the points. Left out, all are 1."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_GRID, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_POSITIVE},
    {"knots", N_("Knots"),
     N_("One list along u and one along v, each as for a curve. Left out, they are evenly spaced and each "
        "parameter runs from 0 to 1."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_ROWS, .length = 2, .presence = BT_PRESENCE_OPTIONAL},
    {"periodic", N_("Periodic"), N_("Whether the surface closes smoothly along u, and along v."),
     BT_ELEMENT_FLAG, BT_LAYOUT_LIST, .length = 2, .spreads = true},
    {"trims", N_("Trims"),
     N_("Closed loops, each a list of curves in (u, v) with the keys degree, points, weights and knots. What "
        "lies inside an odd number of loops is kept. Left out or empty, the surface is whole."),
     BT_ELEMENT_TRIM, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL},
};

static const BtTrim *read_trim(const BtRecord *fields)
{
    const BtValue *trims = bt_record_value(fields, "trims");
    return trims && trims->trim->n_loops > 0 ? trims->trim : NULL;
}

static bool is_in_range(const BtCurve *curve)
{
    bool are_ordinary = bt_basis_check(&curve->basis, bt_basis_n_knots(&curve->basis), NULL);
    for (int i = 0; i < bt_basis_n_knots(&curve->basis); i++)
        are_ordinary &= fabs(curve->basis.knots[i]) <= BT_MAX_NUMBER;
    for (int i = 0; i < curve->basis.count; i++)
        are_ordinary &= fabs(curve->points[i].x) <= BT_MAX_NUMBER &&
                        fabs(curve->points[i].y) <= BT_MAX_NUMBER && bt_curve_weight(curve, i) > 0 &&
                        bt_curve_weight(curve, i) <= BT_MAX_NUMBER;
    return are_ordinary;
}

/* Loops that were computed have not passed the model file's reader, and must when they are saved. */
static bool check_trim(const BtTrim *trim, GError **error)
{
    for (int i = 0; i < trim->n_loops; i++)
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            if (!is_in_range(trim->loops[i].curves[k]))
                return bt_fail(error, _("“trims[%d][%d]” has a point, weight or knot that is out of range"),
                               i, k);
    return bt_trim_check(trim, "trims", error);
}

static void read_bases(const BtRecord *fields, BtBasis basis[2])
{
    const BtValue *points = bt_record_value(fields, "points");
    basis[BT_U] = read_basis(fields, BT_U, points->n_rows);
    basis[BT_V] = read_basis(fields, BT_V, bt_value_row_length(points, 0));
}

static bool surface_check(const BtRecord *fields, GError **error)
{
    BtBasis basis[2];
    read_bases(fields, basis);

    const BtValue *weights = bt_record_value(fields, "weights");
    if (weights &&
        (weights->n_rows != basis[BT_U].count || bt_value_row_length(weights, 0) != basis[BT_V].count))
        return bt_fail(error, _("“weights” needs one number for each point, so %d × %d, but has %d × %d"),
                       basis[BT_U].count, basis[BT_V].count, weights->n_rows,
                       bt_value_row_length(weights, 0));

    int n_knots[2] = {count_knots(fields, BT_U), count_knots(fields, BT_V)};
    return bt_surface_check(basis, n_knots, numbers_of(fields, "weights"), error) &&
           (!read_trim(fields) || check_trim(read_trim(fields), error));
}

static bool surface_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                             GError **error G_GNUC_UNUSED)
{
    BtBasis basis[2];
    read_bases(fields, basis);
    const BtVec3 *points = bt_value_vectors(bt_record_value(fields, "points"));
    BtShape shape = {BT_SHAPE_SURFACE,
                     .surface = bt_surface_new(basis, points, numbers_of(fields, "weights")),
                     .trim = bt_trim_untangled(read_trim(fields))};
    g_array_append_val(shapes, shape);
    return true;
}

const BtObjectType bt_surface_type = {
    .name = "surface",
    .label = N_("Surface"),
    .help = N_("A tensor-product Bézier, B-spline or NURBS surface, given by its control net."),
    .icon = "bt-surface-symbolic",
    .example = "surface id=saddle degree=1,1 points=[[[0,0,0],[0,40,20]],[[40,0,20],[40,40,0]]]",
    .schema = BT_SCHEMA(&bt_object_schema, surface_params),
    .handles = "points",
    .plain = true,
    .check = surface_check,
    .evaluate = surface_evaluate,
};

static BtValue *knot_rows(const BtBasis *u, const BtBasis *v)
{
    if (bt_basis_has_default_knots(u) && bt_basis_has_default_knots(v))
        return NULL;

    int lengths[2] = {bt_basis_n_knots(u), bt_basis_n_knots(v)};
    g_autoptr(GArray) knots = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(knots, u->knots, lengths[BT_U]);
    g_array_append_vals(knots, v->knots, lengths[BT_V]);
    return bt_value_new_rows((const double *)knots->data, 1, lengths, 2);
}

void bt_fields_set_surface(BtRecord *fields, const BtSurface *surface)
{
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    const double degree[2] = {u->degree, v->degree}, periodic[2] = {u->periodic, v->periodic};
    bt_record_take(fields, "degree", bt_value_new_numbers(degree, 2));
    bt_record_take(fields, "points",
                   bt_value_new_grid((const double *)surface->points, 3, u->count, v->count));
    bt_record_take(fields, "weights",
                   surface->weights ? bt_value_new_grid(surface->weights, 1, u->count, v->count) : NULL);
    bt_record_take(fields, "knots", knot_rows(u, v));
    bt_record_take(fields, "periodic", u->periodic || v->periodic ? bt_value_new_numbers(periodic, 2) : NULL);
}

void bt_fields_set_shape(BtRecord *fields, const BtShape *shape)
{
    if (shape->curve) {
        bt_fields_set_curve(fields, shape->curve);
        return;
    }
    bt_fields_set_surface(fields, shape->surface);
    bt_record_take(fields, "trims", shape->trim ? bt_value_new_trim(shape->trim) : NULL);
}

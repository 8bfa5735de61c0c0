#include "ops/node-edits.h"

#include "geom/merge-cubics.h"
#include "ops/shares.h"
#include "ops/targets.h"

#define CUBIC 3

/* A curve of cubic pieces, as it is put together. */
typedef struct {
    GArray *points, *knots, *kinds;
} Path;

static Path path_start(BtVec3 point, double knot, BtNode kind)
{
    Path path = {g_array_new(FALSE, FALSE, sizeof(BtVec3)), g_array_new(FALSE, FALSE, sizeof(double)),
                 g_array_new(FALSE, FALSE, sizeof(BtNode))};
    g_array_append_val(path.points, point);
    g_array_append_vals(path.knots, ((double[]){knot, knot, knot, knot}), CUBIC + 1);
    g_array_append_val(path.kinds, kind);
    return path;
}

/* The piece's first point is the path's last. */
static void path_add(Path *path, const BtVec3 piece[CUBIC + 1], double knot, BtNode kind)
{
    g_array_append_vals(path->points, piece + 1, CUBIC);
    g_array_append_vals(path->knots, ((double[]){knot, knot, knot}), CUBIC);
    g_array_append_val(path->kinds, kind);
}

/* Uses up the path. */
static BtObject *path_finish(Path *path, const BtObject *object, GError **error)
{
    g_autoptr(GArray) points = path->points;
    g_autoptr(GArray) knots = path->knots;
    g_autoptr(GArray) kinds = path->kinds;
    double last = g_array_index(knots, double, knots->len - 1);
    g_array_append_val(knots, last);
    BtBasis basis = {CUBIC, (int)points->len, false, (const double *)knots->data};
    g_autoptr(BtCurve) curve = bt_curve_new(&basis, (const BtVec3 *)points->data, NULL);
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_fields_set_path(fields, curve, (const BtNode *)kinds->data);
    return bt_object_new(object->type, fields, error);
}

static BtObject *polyline_as_cubic(const BtObject *object, const BtCurve *curve, GError **error)
{
    const BtBasis *basis = &curve->basis;
    Path path = path_start(curve->points[0], basis->knots[1], BT_NODE_CORNER);
    for (int i = 1; i < bt_basis_n_functions(basis); i++) {
        BtVec3 from = curve->points[i - 1], to = curve->points[i % basis->count];
        path_add(&path, (BtVec3[]){from, from, to, to}, basis->knots[i + 1], BT_NODE_CORNER);
    }
    return path_finish(&path, object, error);
}

/* From the node to its handle or, where that is retracted, a third of the way to the next node. */
static BtVec3 arm_of(const BtNodes *nodes, const BtVec3 *points, int node, int side)
{
    int handle = bt_nodes_handle(nodes, node, side);
    BtVec3 at = points[node * nodes->degree];
    if (!bt_vec3_equal(points[handle], at))
        return bt_vec3_sub(points[handle], at);
    return bt_vec3_scale(bt_vec3_sub(points[handle + (side ? 1 : -1) * (nodes->degree - 1)], at), 1.0 / 3);
}

static void make_node(const BtNodes *nodes, int node, BtNode kind, BtVec3 *points)
{
    int at = node * nodes->degree,
        handles[] = {bt_nodes_handle(nodes, node, 0), bt_nodes_handle(nodes, node, 1)};
    bool retracted[2];
    for (int side = 0; side < 2; side++)
        retracted[side] = handles[side] >= 0 && bt_vec3_equal(points[handles[side]], points[at]);
    if (kind == BT_NODE_CORNER ||
        (!retracted[0] && !retracted[1] && bt_nodes_satisfied(nodes, points, node) >= kind))
        return;
    if (handles[0] < 0 || handles[1] < 0) {
        int side = handles[0] < 0;
        points[handles[side]] = bt_vec3_add(points[at], arm_of(nodes, points, node, side));
        return;
    }
    BtVec3 back = arm_of(nodes, points, node, 0), on = arm_of(nodes, points, node, 1);
    double lengths[] = {bt_vec3_length(back), bt_vec3_length(on)}, sum = lengths[0] + lengths[1];
    if (kind == BT_NODE_SYMMETRIC)
        lengths[0] = lengths[1] = sum / 2;
    if (nodes->degree == 2) {
        /* Its handles are its neighbours' too, so it is the node that gives way. */
        points[at] = bt_vec3_lerp(points[handles[0]], points[handles[1]], sum > 0 ? lengths[0] / sum : 0);
        if (nodes->closed && node == 0)
            points[(nodes->count - 1) * nodes->degree] = points[0];
        return;
    }
    BtVec3 way = bt_vec3_sub(bt_vec3_unit(on), bt_vec3_unit(back));
    /* A lone handle is the only direction that the user has given. */
    if (retracted[0] != retracted[1])
        way = retracted[0] ? bt_vec3_unit(on) : bt_vec3_scale(bt_vec3_unit(back), -1);
    way = bt_vec3_length(way) > 1e-9 ? bt_vec3_unit(way) : bt_vec3_unit(on);
    points[handles[0]] = bt_vec3_add_scaled(points[at], way, -lengths[0]);
    points[handles[1]] = bt_vec3_add_scaled(points[at], way, lengths[1]);
}

/* `wanted` has a flag for each node. */
static BtObject *with_kind(const BtObject *object, const bool *wanted, BtNode kind, GError **error)
{
    BtNodes nodes = bt_nodes_of(object);
    const BtValue *before = bt_record_value(object->fields, "points");
    g_autofree BtVec3 *points = g_memdup2(before->numbers, before->count * sizeof(BtVec3));
    g_autofree BtNode *kinds = bt_nodes_kinds(&nodes);
    for (int node = 0; node < nodes.count - nodes.closed; node++) {
        if (wanted[node] || (nodes.closed && node == 0 && wanted[nodes.count - 1])) {
            kinds[node] = kind;
            make_node(&nodes, node, kind, points);
        }
    }
    if (nodes.closed)
        kinds[nodes.count - 1] = kinds[0];
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_record_take(fields, "points", bt_value_new_vectors(points, before->count));
    bt_fields_set_nodes(fields, kinds, nodes.count);
    return bt_object_new(object->type, fields, error);
}

static BtObject *with_corners(const BtObject *object, int count, GError **error)
{
    g_autofree BtNode *kinds = g_new0(BtNode, count);
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_fields_set_nodes(fields, kinds, count);
    return bt_object_new(object->type, fields, error);
}

/* `chosen` has a flag for each point, or is NULL for all. */
static BtObject *with_node_kind(const BtObject *object, const bool *chosen, BtNode kind, GError **error)
{
    g_auto(BtShape) spline = {0};
    if (object->type == &bt_curve_type && !bt_target_spline(object, &spline, error))
        return NULL;
    const BtBasis *basis = spline.curve ? &spline.curve->basis : NULL;
    if (!basis || (basis->degree > 1 && bt_basis_count_nodes(basis) == 0)) {
        g_set_error(
            error, BT_ERROR, BT_ERROR_INVALID,
            _("object “%s” has no nodes; only a curve of joined Bézier pieces does, so convert it first"),
            object->id);
        return NULL;
    }
    if (basis->degree == 1 && kind == BT_NODE_CORNER)
        return bt_object_ref(object);

    BtNodes layout = {basis->degree == 1 ? bt_basis_n_functions(basis) : bt_basis_count_nodes(basis),
                      basis->degree};
    g_autofree bool *wanted = g_new0(bool, layout.count);
    for (int i = 0; i < basis->count; i++)
        if ((!chosen || chosen[i]) && bt_nodes_owner(&layout, i) >= 0)
            wanted[bt_nodes_owner(&layout, i)] = true;
    if (basis->degree > 1 && bt_nodes_of(object).count > 0)
        return with_kind(object, wanted, kind, error);
    g_autoptr(BtObject) path = basis->degree == 1 ? polyline_as_cubic(object, spline.curve, error)
                                                  : with_corners(object, layout.count, error);
    return path ? with_kind(path, wanted, kind, error) : NULL;
}

bool bt_work_set_nodes(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    bool by_points = bt_record_value(args, "points");
    g_autoptr(GPtrArray) flags = targets && by_points ? bt_points_find_flags(work->scene, args, error) : NULL;
    if (!targets || (by_points && !flags))
        return false;
    for (guint t = 0; t < targets->len; t++) {
        int item = g_array_index(targets, int, t);
        const bool *chosen = flags ? flags->pdata[item] : NULL;
        if (by_points && !chosen)
            continue;
        BtObject *object =
            with_node_kind(bt_scene_object(work->scene, item), chosen, bt_record_choice(args, "kind"), error);
        if (!bt_work_replace(work, item, object))
            return false;
    }
    return true;
}

bool bt_object_is_cubic_path(const BtObject *object)
{
    return bt_nodes_of(object).degree == CUBIC && !bt_record_value(object->fields, "weights");
}

static bool is_kept(const BtNodes *nodes, const bool *chosen, int node)
{
    int last = nodes->count - 1;
    if (nodes->closed && node % last == 0)
        return !chosen[0] && !chosen[last * CUBIC];
    return !chosen[(nodes->closed ? node % last : node) * CUBIC];
}

int bt_nodes_count_kept(const BtNodes *nodes, const bool *chosen)
{
    int count = 0;
    for (int node = 0; node < nodes->count - nodes->closed; node++)
        count += is_kept(nodes, chosen, node);
    return count;
}

/* The points and kinds, twice round if the curve is closed, with the chosen handles of kept nodes retracted.
 */
static BtVec3 *unrolled_points(const BtNodes *nodes, const BtCurve *curve, const bool *chosen, BtNode *kinds)
{
    int period = curve->basis.count - 1;
    BtVec3 *points = g_new(BtVec3, 2 * period + 1);
    for (int i = 0; i <= period; i++) {
        int node = bt_nodes_owner(nodes, i);
        bool retracts = chosen[i] && is_kept(nodes, chosen, node);
        points[i] = curve->points[retracts ? node * CUBIC : i];
        if (retracts)
            kinds[nodes->closed ? node % (nodes->count - 1) : node] = BT_NODE_CORNER;
    }
    for (int i = 1; i <= period; i++)
        points[period + i] = points[i];
    return points;
}

static double knot_of(const BtCurve *curve, int n_pieces, int node)
{
    const double *knots = curve->basis.knots;
    return node <= n_pieces
               ? knots[CUBIC * node + 1]
               : knots[CUBIC * (node - n_pieces) + 1] + bt_interval_width(bt_basis_domain(&curve->basis));
}

BtObject *bt_object_without_nodes(const BtObject *object, const bool *chosen, GError **error)
{
    g_auto(BtShape) spline = {0};
    if (!bt_target_spline(object, &spline, error))
        return NULL;
    BtNodes nodes = bt_nodes_of(object);
    g_autofree BtNode *kinds = bt_nodes_kinds(&nodes);
    g_autofree BtVec3 *points = unrolled_points(&nodes, spline.curve, chosen, kinds);
    int n_pieces = nodes.count - 1, from = 0;
    while (!is_kept(&nodes, chosen, from))
        from++;
    Path path = path_start(points[from * CUBIC], knot_of(spline.curve, n_pieces, from), kinds[from]);
    for (int to = from + 1, last = nodes.closed ? from + n_pieces : n_pieces; to <= last; to++) {
        if (!is_kept(&nodes, chosen, to))
            continue;
        BtVec3 piece[CUBIC + 1];
        bt_cubics_merge(points + from * CUBIC, to - from, piece);
        path_add(&path, piece, knot_of(spline.curve, n_pieces, to), kinds[nodes.closed ? to % n_pieces : to]);
        from = to;
    }
    return path_finish(&path, object, error);
}

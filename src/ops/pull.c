#include "ops/pull.h"

#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/knots.h"
#include "geom/refine.h"
#include "model/interpolate-type.h"
#include "model/nodes.h"

/* Where the handles have less say than this, pulling would fling them far; the node moves instead. */
#define LEAST_SHARE 0.02

static bool insert_row_and_column(BtSubject *subject, BtVec3 near, GError **error)
{
    g_autoptr(BtSurface) in_world = bt_surface_transform(subject->net, &subject->world);
    BtClosest closest = bt_surface_closest(in_world, near);
    g_autoptr(BtSurface) with_row = bt_surface_insert_knot(subject->net, BT_U, closest.u, 1, NULL);
    BtSurface *with_both =
        bt_surface_insert_knot(with_row ? with_row : subject->net, BT_V, closest.v, 1, NULL);
    if (!with_row && !with_both)
        return bt_fail(error, _("there is a point there already"));
    return bt_subject_put_net(subject, with_both ? with_both : g_steal_pointer(&with_row), error);
}

static BtCurve *own_curve(const BtObject *object, GError **error)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(BtShape));
    bool made = object->type->evaluate(object->fields, &(BtInputs){0}, shapes, error);
    return made ? g_array_index(shapes, BtShape, 0).curve : NULL;
}

/* A curve through points stays one, so it shifts a little to pass through one more. */
static bool insert_through_point(BtSubject *subject, double at, GError **error)
{
    const BtObject *original = bt_subject_original(subject);
    g_autoptr(BtCurve) before = own_curve(original, error);
    g_autoptr(BtObject) object =
        before ? bt_object_with(original, "points", bt_interpolate_points_with(original->fields, before, at),
                                error)
               : NULL;
    g_autoptr(BtCurve) after = object ? own_curve(object, error) : NULL;
    if (!after)
        return false;
    g_autoptr(BtCurve) in_world =
        bt_curve_transform(after, &subject->work->scene->items[subject->index].result->world);
    subject->deviation = bt_curve_distance(subject->curve_in_world, in_world);
    return bt_work_replace(subject->work, subject->index, g_steal_pointer(&object));
}

bool bt_subject_insert_point(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtVec3 near = bt_record_vector(args, "near");
    if (!subject->curve)
        return insert_row_and_column(subject, near, error);
    double at = bt_curve_closest(subject->curve_in_world, near).u;
    if (bt_subject_original(subject)->type == &bt_interpolate_type)
        return insert_through_point(subject, at, error);
    BtCurve *refined =
        bt_curve_insert_knot(subject->curve, at, subject->nodes ? subject->curve->basis.degree : 1, NULL);
    return refined ? bt_subject_put_curve(subject, refined, error)
                   : bt_fail(error, _("there is a point there already"));
}

/* By control point, how much of its movement the place `at` takes. */
static double *find_shares(const BtCurve *curve, double at)
{
    const BtBasis *basis = &curve->basis;
    double values[BT_MAX_DEGREE + 1], total = 0, *shares = g_new0(double, basis->count);
    int span = bt_basis_find_span(basis, at);
    bt_basis_evaluate(basis, span, at, 0, values);
    for (int i = 0; i <= basis->degree; i++) {
        values[i] *= bt_curve_weight(curve, bt_basis_point_of(basis, span - basis->degree + i));
        total += values[i];
    }
    for (int i = 0; i <= basis->degree; i++)
        shares[bt_basis_point_of(basis, span - basis->degree + i)] += values[i] / total;
    return shares;
}

/* Turns the shares into how far each point should move, in proportion: the handles alone if they can do it.
 */
static void spare_nodes(const BtNodes *nodes, const double *shares, int count, double *moves)
{
    double of_handles = 0;
    for (int i = 0; i < count; i++) {
        moves[i] = i % nodes->degree ? shares[i] : 0;
        of_handles += moves[i];
    }
    if (of_handles >= LEAST_SHARE)
        return;
    int point = bt_index_of_largest(shares, count), followers[3];
    int n_followers = bt_nodes_followers(nodes, point / nodes->degree, followers);
    memset(moves, 0, count * sizeof *moves);
    moves[point] = 1;
    for (int i = 0; i < n_followers; i++)
        moves[followers[i]] = 1;
}

/* The ends stay unless the place is beside one. Those of a closed curve then go together. */
static void spare_ends(const BtCurve *curve, double *moves)
{
    int last = curve->basis.count - 1;
    double of_ends = moves[0] + moves[last];
    if (curve->basis.degree > 1 && 1 - of_ends >= LEAST_SHARE)
        moves[0] = moves[last] = 0;
    else if (bt_curve_is_closed(curve))
        moves[0] = moves[last] = of_ends;
}

bool bt_subject_pull(BtSubject *subject, const BtRecord *args, GError **error)
{
    const BtCurve *curve = subject->curve;
    int count = curve->basis.count;
    double at = bt_record_number(args, "at"), reached = 0;
    BtAffine from_world;
    if (!bt_basis_place(&curve->basis, &at, error) || !bt_subject_inverse(subject, &from_world, error))
        return false;

    g_autofree double *shares = find_shares(curve, at);
    g_autofree double *moves = g_memdup2(shares, count * sizeof *shares);
    BtNodes nodes = bt_nodes_of(subject->object);
    if (nodes.count > 0 && nodes.degree > 1)
        spare_nodes(&nodes, shares, count, moves);
    else if (bt_basis_is_clamped(&curve->basis))
        spare_ends(curve, moves);
    for (int i = 0; i < count; i++)
        reached += moves[i] * shares[i];

    BtVec3 by = bt_affine_vector(&from_world, bt_record_vector(args, "by"));
    g_autofree BtVec3 *points = g_new(BtVec3, count);
    g_autofree bool *led = g_new(bool, count);
    for (int i = 0; i < count; i++) {
        points[i] = bt_vec3_add_scaled(curve->points[i], by, moves[i] / reached);
        led[i] = moves[i] > 0;
    }
    bt_nodes_align(&nodes, curve->points, led, points);
    g_autoptr(BtCurve) pulled = bt_curve_new(&curve->basis, points, curve->weights);
    BtShape shape = {BT_SHAPE_CURVE, .curve = pulled};
    subject->replaced = true;
    return bt_work_replace(subject->work, subject->index,
                           bt_target_with_spline(subject->object, &shape, error));
}

#include "ops/continue.h"

#include "geom/prolong.h"
#include "model/nodes.h"
#include "ops/targets.h"

enum {
    END_END,
    END_START
};

static const BtChoice end_choices[] = {{"end", N_("End")}, {"start", N_("Start")}, {NULL}};

static const BtVec3 *vectors(const GArray *points)
{
    return (const BtVec3 *)points->data;
}

static bool add_through_points(BtRecord *fields, const BtRecord *args, const GArray *added, GError **error)
{
    if (bt_record_flag(fields, "closed"))
        return bt_fail(error, _("it is closed, so it has no end to continue"));
    if (bt_record_value(args, "knots") || bt_record_value(args, "nodes"))
        return bt_fail(error, _("a curve through points takes no “knots” or “nodes”"));
    const BtValue *old = bt_record_value(fields, "points");
    bool in_front = bt_record_choice(args, "end") == END_START;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (guint i = added->len; in_front && i > 0; i--)
        g_array_append_vals(all, &vectors(added)[i - 1], 1);
    g_array_append_vals(all, old->numbers, old->count);
    g_array_append_vals(all, added->data, in_front ? 0 : added->len);
    bt_record_take(fields, "points", bt_value_new_vectors(vectors(all), (int)all->len));
    if (bt_record_flag(args, "close"))
        bt_record_take(fields, "closed", bt_value_new_number(true));
    return true;
}

/* The added part as a curve of its own. `points` begin with the end that it starts from. */
static BtCurve *tail_new(const BtRecord *args, int degree, const GArray *points, GError **error)
{
    const BtValue *knots = bt_record_value(args, "knots"), *nodes = bt_record_value(args, "nodes");
    int count = (int)points->len;
    if (nodes && (knots || (nodes->count - 1) * degree != count - 1)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("with “nodes”, give no “knots”, %d points for each new piece, and one node more than "
                      "there are pieces"),
                    degree);
        return NULL;
    }
    if (nodes)
        return bt_curve_new_pieces(degree, vectors(points), count);

    BtBasis basis = {.degree = degree, .count = count, .knots = knots->numbers};
    if (!bt_curve_check(&basis, knots->count, NULL, error))
        return NULL;
    if (knots->numbers[1] != knots->numbers[degree] || knots->numbers[degree] == knots->numbers[degree + 1]) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("“knots” must begin with %d equal numbers"),
                    degree + 1);
        return NULL;
    }
    return bt_curve_new(&basis, vectors(points), NULL);
}

/* `curve` runs toward the end that is continued. */
static BtCurve *continued(const BtCurve *curve, const BtRecord *args, GArray *added, GError **error)
{
    if (bt_record_flag(args, "close")) {
        BtVec3 start = bt_curve_point(curve, bt_basis_domain(&curve->basis).min);
        bool clamped = curve->basis.knots[1] == curve->basis.knots[curve->basis.degree];
        g_array_append_vals(added, clamped ? curve->points : &start, 1);
    }
    if (!bt_record_value(args, "knots") && !bt_record_value(args, "nodes")) {
        BtCurve *longer = bt_curve_prolong(curve, vectors(added), (int)added->len);
        if (!longer)
            g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("its weights fall too steeply at this end"));
        return longer;
    }
    if (!bt_curve_ends_clamped(curve)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("pieces can be joined only to a curve that ends at a control point"));
        return NULL;
    }
    g_array_prepend_vals(added, &curve->points[curve->basis.count - 1], 1);
    g_autoptr(BtCurve) tail = tail_new(args, curve->basis.degree, added, error);
    return tail ? bt_curve_append(curve, tail) : NULL;
}

/* The old nodes keep their kinds, but for the one that the new pieces start from. NULL for no nodes. */
static BtNode *joined_kinds(const BtObject *object, const BtRecord *args, const BtCurve *joined)
{
    const BtValue *given = bt_record_value(args, "nodes");
    BtNodes old = bt_nodes_of(object);
    int count = bt_basis_count_nodes(&joined->basis);
    if (count == 0 || (!given && old.count == 0))
        return NULL;
    bool in_front = bt_record_choice(args, "end") == END_START;
    BtNode *kinds = g_new0(BtNode, count);
    for (int i = 0; i < count; i++) {
        int piece = given ? i - (count - given->count) : -1;
        BtNode kind = BT_NODE_CORNER;
        if (piece >= 0)
            kind = bt_nodes_kind(&(BtNodes){given->count, .words = given->words}, piece);
        else if (i < old.count)
            kind = bt_nodes_kind(&old, in_front ? old.count - 1 - i : i);
        kinds[in_front ? count - 1 - i : i] = kind;
    }
    if (bt_record_flag(args, "close"))
        kinds[0] = kinds[count - 1] = MIN(kinds[0], kinds[count - 1]);
    return kinds;
}

/* A polyline's knots do nothing for its shape, and closing one must not leave two points to tear apart. */
static BtCurve *tidy_polyline(const BtCurve *curve, bool closed, bool in_front)
{
    BtBasis basis = {.degree = 1, .count = curve->basis.count - closed, .periodic = closed};
    return bt_curve_new(&basis, curve->points + (closed && in_front), NULL);
}

static bool add_control_points(BtRecord *fields, const BtObject *object, const BtRecord *args, GArray *added,
                               GError **error)
{
    g_auto(BtShape) spline = {0};
    if (!bt_target_spline(object, &spline, error))
        return false;
    if (spline.curve->basis.periodic)
        return bt_fail(error, _("it is closed, so it has no end to continue"));

    bool in_front = bt_record_choice(args, "end") == END_START;
    g_autoptr(BtCurve) forward = in_front ? bt_curve_reverse(spline.curve) : bt_curve_ref(spline.curve);
    g_autoptr(BtCurve) longer = continued(forward, args, added, error);
    if (!longer)
        return false;
    g_autoptr(BtCurve) joined = in_front ? bt_curve_reverse(longer) : bt_curve_ref(longer);
    if (joined->basis.degree == 1 && !joined->weights && bt_nodes_of(object).count == 0) {
        g_autoptr(BtCurve) polyline = tidy_polyline(joined, bt_record_flag(args, "close"), in_front);
        bt_fields_set_curve(fields, polyline);
        return true;
    }
    g_autofree BtNode *kinds = joined_kinds(object, args, joined);
    bt_fields_set_path(fields, joined, kinds);
    return true;
}

bool bt_work_continue_curve(BtWork *work, const BtRecord *args, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects"), *given = bt_record_value(args, "points");
    if (ids->count != 1)
        return bt_fail(error, _("only one curve can be continued at a time"));
    if ((!given || given->count == 0) && !bt_record_flag(args, "close"))
        return bt_fail(error, _("give “points”, “close” or both"));
    int index = bt_target_find(work->scene, ids->words[0], BT_LOCKS_REFUSE, error);
    BtAffine from_world;
    if (index < 0 || !bt_target_from_world(work->scene, index, &from_world, error))
        return false;
    const BtObject *object = bt_scene_object(work->scene, index);
    if (object->type != &bt_curve_type && object->type != &bt_interpolate_type)
        return bt_fail(error, _("object “%s” is not a curve given by points"), object->id);

    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (int i = 0; given && i < given->count; i++) {
        BtVec3 point = bt_affine_point(&from_world, bt_value_vectors(given)[i]);
        g_array_append_val(added, point);
    }
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    if (!(object->type->plain ? add_control_points(fields, object, args, added, error)
                              : add_through_points(fields, args, added, error)))
        return bt_target_blame(object, error);
    g_ptr_array_add(work->created, g_strdup(object->id));
    return bt_work_replace(work, index, bt_object_new(object->type, fields, error));
}

static const BtParam params[] = {
    BT_PARAM_OBJECTS,
    {"points", N_("Points"),
     N_("Further control points or through-points, in world coordinates and leading away from the end."),
     BT_ELEMENT_VECTOR, BT_LAYOUT_LIST, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
    {"end", N_("Which End"), N_("The end to continue from."), BT_ELEMENT_CHOICE, .choices = end_choices},
    {"close", N_("Close"), N_("Finishes at the curve’s other end."), BT_ELEMENT_FLAG},
    {"nodes", N_("Nodes"),
     N_("Makes the new part Bézier pieces: the kind of the node at the end, then of each new one."),
     BT_ELEMENT_CHOICE, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_node_choices},
    {"knots", N_("Knots"),
     N_("Makes the new part a spline with these knots, whose first point is the end. With neither this nor "
        "“nodes”, the curve runs on smoothly."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL},
};
const BtSchema bt_continue_schema = BT_SCHEMA(NULL, params);

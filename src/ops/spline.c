/* Operations on the knots, degree and direction of curves and surfaces. */
#include "ops/spline.h"

#include "geom/coarsen.h"
#include "geom/distance.h"
#include "geom/knots.h"
#include "geom/rebase.h"
#include "geom/refine.h"
#include "model/nodes.h"
#include "ops/pull.h"
#include "ops/subject.h"

BtObject *bt_object_reversed(const BtObject *object, BtDirection direction, GError **error)
{
    g_auto(BtShape) spline = {0};
    if (!bt_target_spline(object, &spline, error))
        return NULL;
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    if (spline.surface) {
        bt_shape_reverse(&spline, direction);
        bt_fields_set_shape(fields, &spline);
    } else {
        BtNodes nodes = bt_nodes_of(object);
        g_autofree BtNode *kinds = g_new(BtNode, nodes.count);
        for (int node = 0; node < nodes.count; node++)
            kinds[node] = bt_nodes_kind(&nodes, nodes.count - 1 - node);
        g_autoptr(BtCurve) reversed = bt_curve_reverse(spline.curve);
        bt_fields_set_path(fields, reversed, kinds);
    }
    return bt_object_new(object->type, fields, error);
}

/* A closed curve still starts at its first point. */
static BtObject *through_points_reversed(const BtObject *object, GError **error)
{
    const BtValue *old = bt_record_value(object->fields, "points");
    int kept = bt_record_flag(object->fields, "closed");
    g_autofree BtVec3 *points = g_new(BtVec3, old->count);
    for (int i = 0; i < old->count; i++)
        points[i] = bt_value_vectors(old)[(old->count - 1 - i + kept) % old->count];
    return bt_object_with(object, "points", bt_value_new_vectors(points, old->count), error);
}

static bool reverse_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    const BtObject *original = bt_subject_original(subject);
    bt_heirs_turn(subject->work->heirs, original->id,
                  direction == BT_U ? BT_TURN_REVERSE_U : BT_TURN_REVERSE_V);
    subject->replaced = original->type != &bt_interpolate_type;
    return bt_work_replace(subject->work, subject->index,
                           subject->replaced ? bt_object_reversed(subject->object, direction, error)
                                             : through_points_reversed(original, error));
}

static bool insert_knot_in(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    return bt_subject_direction(subject, args, &direction, error) &&
           bt_subject_put_net(subject,
                              bt_surface_insert_knot(subject->net, direction, bt_record_number(args, "at"),
                                                     bt_record_integer(args, "times"), error),
                              error);
}

static bool remove_knot_from(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    g_autoptr(BtSurface) coarser =
        bt_surface_remove_knot(subject->net, direction, bt_record_number(args, "at"), error);
    if (!coarser)
        return false;
    bt_subject_measure(subject, coarser);
    if (subject->deviation <= bt_args_number_or(args, "tolerance", INFINITY))
        return bt_subject_put_net(subject, g_steal_pointer(&coarser), error);
    g_autofree char *length = bt_work_length_text(subject->work, subject->deviation);
    return bt_fail(error, _("without the knot the shape would move by %s, which is more than the tolerance"),
                   length);
}

static bool move_knot_of(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    g_autoptr(BtSurface) net = bt_surface_ref(subject->net);
    for (int i = 0; i < bt_record_integer(args, "times"); i++) {
        g_auto(BtNewBasis) moved = {0};
        if (!bt_basis_move_knot(&net->basis[direction], bt_record_number(args, "at"),
                                bt_record_number(args, "to"), &moved, error))
            return false;
        g_autoptr(BtSurface) before = net;
        BtBasis basis[2] = {before->basis[BT_U], before->basis[BT_V]};
        basis[direction] = moved;
        net = bt_surface_new(basis, before->points, before->weights);
    }
    return bt_subject_put_net(subject, g_steal_pointer(&net), error);
}

static bool raise_degree_of(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    int degree = subject->net->basis[direction].degree + bt_record_integer(args, "by");
    if (degree > BT_MAX_DEGREE)
        return bt_fail(error, _("the degree must be from 1 to %d, not %d"), BT_MAX_DEGREE, degree);
    return bt_subject_put_net(subject, bt_surface_raise_degree(subject->net, direction, degree), error);
}

static bool lower_degree_of(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    int degree = subject->net->basis[direction].degree - bt_record_integer(args, "by");
    if (degree < 1)
        return bt_fail(error, _("the degree must be from 1 to %d, not %d"), BT_MAX_DEGREE, degree);
    double tolerance = bt_args_number_or(args, "tolerance", INFINITY) / bt_affine_stretch(&subject->world);
    g_autoptr(BtSurface) lowered =
        bt_surface_lower_degree(subject->net, direction, degree, tolerance,
                                subject->trim ? bt_surface_drift : bt_net_distance, error);
    if (lowered)
        bt_subject_measure(subject, lowered);
    return bt_subject_put_net(subject, g_steal_pointer(&lowered), error);
}

BT_DEFINE_CHANGE(reverse, BT_TAKES_SPLINES, reverse_one)
BT_DEFINE_CHANGE(insert_knot, BT_TAKES_SPLINES, insert_knot_in)
BT_DEFINE_CHANGE(remove_knot, BT_TAKES_SPLINES, remove_knot_from)
BT_DEFINE_CHANGE(move_knot, BT_TAKES_SPLINES, move_knot_of)
BT_DEFINE_CHANGE(raise_degree, BT_TAKES_SPLINES, raise_degree_of)
BT_DEFINE_CHANGE(lower_degree, BT_TAKES_SPLINES, lower_degree_of)
BT_DEFINE_CHANGE(insert_point, BT_TAKES_SPLINES, bt_subject_insert_point)
BT_DEFINE_CHANGE(pull_curve, BT_TAKES_CURVES, bt_subject_pull)

#define COUNT_PARAM(key, label_text, help_text) \
    { \
        .name = (key), .label = (label_text), .help = (help_text), .element = BT_ELEMENT_INTEGER, \
        .fallback = {1}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE \
    }

static const BtParam insert_knot_params[] = {
    BT_PARAM_OBJECTS,
    {"at", N_("At"), N_("The new knot’s value, inside the domain."), .presence = BT_PRESENCE_REQUIRED},
    BT_PARAM_DIRECTION,
    COUNT_PARAM("times", N_("Times"),
                N_("How often to insert it; a knot repeats at most as often as the degree.")),
};

static const BtParam remove_knot_params[] = {
    BT_PARAM_OBJECTS,
    {"at", N_("At"), N_("The knot’s value."), .presence = BT_PRESENCE_REQUIRED},
    BT_PARAM_DIRECTION,
    BT_PARAM_TOLERANCE(N_("Refuse if the shape would move farther. Left out, the knot always goes."),
                       BT_RANGE_NOT_NEGATIVE),
};

static const BtParam move_knot_params[] = {
    BT_PARAM_OBJECTS,
    {"at", N_("At"), N_("The knot’s value."), .presence = BT_PRESENCE_REQUIRED},
    {"to", N_("To"), N_("Its new value."), .presence = BT_PRESENCE_REQUIRED},
    BT_PARAM_DIRECTION,
    COUNT_PARAM("times", N_("Times"), N_("How many copies of a repeated inner knot to move.")),
};

static const BtParam raise_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_DIRECTION,
    COUNT_PARAM("by", N_("Steps"), N_("How many degrees to add.")),
};

static const BtParam lower_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_DIRECTION,
    COUNT_PARAM("by", N_("Steps"), N_("How many degrees to take away.")),
    BT_PARAM_TOLERANCE(N_("Add knots until the shape moves no farther. Left out, none are added."),
                       BT_RANGE_POSITIVE),
};

static const BtParam reverse_params[] = {BT_PARAM_OBJECTS, BT_PARAM_DIRECTION};

static const BtParam insert_point_params[] = {
    BT_PARAM_OBJECTS,
    {"near", N_("Near"), N_("The point goes in where the shape is nearest to this place."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
};

static const BtParam pull_params[] = {
    BT_PARAM_OBJECTS,
    {"at", N_("At"), N_("The parameter of the place to pull."), .presence = BT_PRESENCE_REQUIRED},
    {"by", N_("By"), N_("How far to move along the world’s x, y and z."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED},
};

static const BtOperation operations[] = {
    {.name = "insert-point",
     .label = N_("Insert Point"),
     .help = N_("Add a control point, a node, or a surface’s row and column, without changing the shape."),
     .menu = BT_MENU_SHAPE,
     .example = "insert-point objects=rail near=12,15,0",
     .schema = BT_SCHEMA(NULL, insert_point_params),
     .apply = insert_point},
    {.name = "insert-knot",
     .label = N_("Insert Knot"),
     .help = N_("Add a knot, and with it control points, without changing the shape."),
     .menu = BT_MENU_SHAPE,
     .example = "insert-knot objects=sheet at=0.25 direction=v",
     .schema = BT_SCHEMA(NULL, insert_knot_params),
     .apply = insert_knot},
    {.name = "remove-knot",
     .label = N_("Remove Knot"),
     .help = N_("Take out one knot, and with it control points, with the least change of shape."),
     .menu = BT_MENU_SHAPE,
     .example = "remove-knot objects=rail at=0.5 tolerance=5",
     .schema = BT_SCHEMA(NULL, remove_knot_params),
     .apply = remove_knot},
    {.name = "move-knot",
     .label = N_("Move Knot"),
     .help = N_("Give a knot another value. The control points stay, so the shape changes."),
     .menu = BT_MENU_SHAPE,
     .example = "move-knot objects=rail at=0.5 to=0.7",
     .schema = BT_SCHEMA(NULL, move_knot_params),
     .apply = move_knot},
    {.name = "raise-degree",
     .label = N_("Raise Degree"),
     .help = N_("Gain control points in every span without changing the shape."),
     .menu = BT_MENU_SHAPE,
     .starts_group = true,
     .example = "raise-degree objects=sheet direction=v by=2",
     .schema = BT_SCHEMA(NULL, raise_params),
     .apply = raise_degree},
    {.name = "lower-degree",
     .label = N_("Lower Degree"),
     .help = N_("Make the pieces simpler, with the least change of shape."),
     .menu = BT_MENU_SHAPE,
     .example = "lower-degree objects=rail tolerance=0.1",
     .schema = BT_SCHEMA(NULL, lower_params),
     .apply = lower_degree},
    {.name = "reverse",
     .label = N_("Reverse"),
     .help = N_("Run the same domain backwards, which turns a surface inside out."),
     .menu = BT_MENU_SHAPE,
     .starts_group = true,
     .example = "reverse objects=rail",
     .schema = BT_SCHEMA(NULL, reverse_params),
     .apply = reverse},
    {.name = "pull-curve",
     .label = N_("Pull Curve"),
     .help = N_("Move one place of a curve by moving its control points as little as possible."),
     .example = "pull-curve objects=rail at=0.3 by=0,5,0",
     .schema = BT_SCHEMA(NULL, pull_params),
     .apply = pull_curve},
};

const BtFamily bt_spline_family = BT_FAMILY(operations);

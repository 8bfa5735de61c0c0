#include "ops/subject.h"

#include "geom/distance.h"
#include "geom/knots.h"
#include "geom/locator.h"
#include "geom/rows.h"
#include "ops/bake.h"
#include "ops/known-nodes.h"

const BtChoice bt_directions_choices[] = {{"both", N_("Both")}, {"u", N_("U")}, {"v", N_("V")}, {NULL}};

static void subject_free(BtSubject *subject)
{
    bt_object_unref(subject->object);
    g_clear_pointer(&subject->net, bt_surface_unref);
    g_clear_pointer(&subject->trim, bt_trim_unref);
    g_clear_pointer(&subject->curve, bt_curve_unref);
    g_clear_pointer(&subject->curve_in_world, bt_curve_unref);
    g_clear_pointer(&subject->nodes, g_array_unref);
    g_free(subject);
}

static bool check_kind(const BtResult *result, BtTakes takes, GError **error)
{
    const char *id = result->object->id;
    if (result->failure)
        return bt_fail(error, _("object “%s”: %s"), id, result->failure);
    if (result->n_shapes == 1 && result->shapes[0].curve)
        return takes != BT_TAKES_SURFACES ||
               bt_fail(error, _("object “%s” is not a surface; select surfaces only"), id);
    if (takes == BT_TAKES_CURVES)
        return bt_fail(error, _("object “%s” is not a curve; select curves only"), id);
    if (result->object->type->plain)
        return true;
    if (result->n_shapes > 0 && result->shapes[0].kind != BT_SHAPE_PLANE)
        return bt_fail(error,
                       _("object “%s” is not a curve or surface given by control points; use Make Editable "
                         "(bake) on it first"),
                       id);
    return bt_fail(error, _("object “%s” is not a curve or surface given by control points"), id);
}

static bool add_subject(GPtrArray *subjects, BtWork *work, int index, int row, GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    bool plain = result->object->type->plain;
    BtObject *object = plain ? bt_object_ref(result->object)
                             : bt_object_baked(work->scene, index, 0, result->object->id, error);
    if (!object)
        return false;
    BtSubject *subject = g_new(BtSubject, 1);
    BtAffine identity = bt_affine_identity();
    *subject = (BtSubject){work, index, row, object, plain ? result->world : identity, .deviation = -1};
    g_ptr_array_add(subjects, subject);

    g_auto(BtShape) spline = {0};
    if (!bt_target_spline(object, &spline, error))
        return false;
    subject->net = spline.curve ? bt_strip_new(spline.curve) : bt_surface_ref(spline.surface);
    subject->trim = bt_trim_ref(spline.trim);
    subject->curve = g_steal_pointer(&spline.curve);
    subject->curve_in_world = subject->curve ? bt_curve_ref(result->shapes[0].curve) : NULL;
    if (bt_nodes_of(object).count > 0) {
        subject->nodes = bt_known_nodes_new();
        bt_known_nodes_add(subject->nodes, object, &identity);
        bt_known_nodes_sort(subject->nodes);
    }
    return true;
}

GPtrArray *bt_subjects_find(BtWork *work, const BtRecord *args, BtTakes takes, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return NULL;
    g_autofree bool *waiting = bt_targets_with_members(scene, targets);
    g_autoptr(GPtrArray) subjects = g_ptr_array_new_with_free_func((GDestroyNotify)subject_free);
    const BtValue *ids = bt_record_value(args, "objects");
    for (int row = 0; row < ids->count; row++) {
        int index = bt_document_find(scene->document, ids->words[row]);
        if (!waiting[index] || bt_scene_object(scene, index)->type == &bt_group_type)
            continue;
        waiting[index] = false;
        if (!check_kind(scene->items[index].result, takes, error) ||
            !add_subject(subjects, work, index, row, error))
            return NULL;
    }
    for (int i = 0; i < scene->n_items; i++)
        if (waiting[i] && !scene->items[i].locked && check_kind(scene->items[i].result, takes, NULL) &&
            !add_subject(subjects, work, i, -1, error))
            return NULL;
    if (subjects->len > 0)
        return g_steal_pointer(&subjects);
    g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                        takes == BT_TAKES_SURFACES
                            ? _("there is no surface given by control points among the objects")
                            : _("there is no curve among the objects"));
    return NULL;
}

void bt_subjects_report(BtWork *work, const GPtrArray *subjects)
{
    double deviation = -1;
    int n_converted = 0, old_count = 0, new_count = 0;
    const char *converted = NULL;
    for (guint i = 0; i < subjects->len; i++) {
        const BtSubject *subject = subjects->pdata[i];
        deviation = fmax(deviation, subject->deviation);
        old_count += bt_surface_n_points(subject->net);
        new_count += subject->new_count;
        if (subject->replaced && !bt_subject_original(subject)->type->plain) {
            n_converted++;
            converted = subject->object->id;
        }
    }
    const BtSubject *first = subjects->pdata[0];
    if (subjects->len == 1 && first->new_rows > 0)
        bt_work_remark(work, _("Points: %d × %d → %d × %d."), first->net->basis[BT_U].count,
                       first->net->basis[BT_V].count, first->new_rows, new_count / first->new_rows);
    else if (new_count > 0)
        bt_work_remark(work, _("Points: %d → %d."), old_count, new_count);
    if (deviation >= 0)
        bt_work_note_deviation(work, deviation);
    if (n_converted == 1)
        bt_work_remark(work, _("“%s” is now a plain curve."), converted);
    else if (n_converted > 1)
        bt_work_remark(work, _("Objects that are now plain curves: %d."), n_converted);
}

bool bt_subjects_change(BtWork *work, const BtRecord *args, BtTakes takes, BtSubjectChange change,
                        GError **error)
{
    g_autoptr(GPtrArray) subjects = bt_subjects_find(work, args, takes, error);
    if (!subjects)
        return false;
    for (guint i = 0; i < subjects->len; i++) {
        BtSubject *subject = subjects->pdata[i];
        if (!change(subject, args, error))
            return bt_target_blame(subject->object, error);
    }
    bt_subjects_report(work, subjects);
    return true;
}

static BtRecord *fields_with_curve(const BtSubject *subject, const BtCurve *curve)
{
    BtRecord *fields = bt_record_copy(subject->object->fields);
    if (subject->nodes)
        bt_known_nodes_apply(subject->nodes, fields, curve);
    else
        bt_fields_set_path(fields, curve, NULL);
    return fields;
}

bool bt_subject_put_curve(BtSubject *subject, BtCurve *curve, GError **error)
{
    g_autoptr(BtCurve) held = curve;
    if (!held)
        return false;
    g_autoptr(BtRecord) fields = fields_with_curve(subject, held);
    subject->replaced = true;
    return bt_work_replace(subject->work, subject->index, bt_object_new(&bt_curve_type, fields, error));
}

bool bt_subject_put_net(BtSubject *subject, BtSurface *net, GError **error)
{
    g_autoptr(BtSurface) held = net;
    if (!held)
        return false;
    if (subject->curve)
        return bt_subject_put_curve(subject, bt_curve_from_strip(held), error);
    if (!bt_surfaces_share_domain(subject->net, held) && !bt_subject_check_untrimmed(subject, error))
        return false;
    BtShape shape = {BT_SHAPE_SURFACE, .surface = held, .trim = subject->trim};
    return bt_work_replace(subject->work, subject->index,
                           bt_target_with_spline(subject->object, &shape, error));
}

bool bt_subject_inverse(const BtSubject *subject, BtAffine *from_world, GError **error)
{
    return bt_affine_invert(&subject->world, from_world) ||
           bt_fail(error, _("a transform flattens it; use Make Editable (bake) on it first"));
}

BtCurve *bt_subject_from_world(const BtSubject *subject, const BtCurve *curve, GError **error)
{
    BtAffine from_world;
    return bt_subject_inverse(subject, &from_world, error) ? bt_curve_transform(curve, &from_world) : NULL;
}

bool bt_subject_put_world_curve(BtSubject *subject, BtCurve *curve, GError **error)
{
    g_autoptr(BtCurve) held = curve;
    return held && bt_subject_put_curve(subject, bt_subject_from_world(subject, held, error), error);
}

static bool add_sibling(const BtSubject *subject, BtRecord *fields, const char *suffix, GError **error)
{
    g_autofree char *stem = g_strconcat(subject->object->id, suffix, NULL);
    char *id = bt_edit_unique_id(subject->work->edit, stem);
    g_ptr_array_add(subject->work->created, id);
    bt_record_take(fields, "id", bt_value_new_word(id));
    g_autoptr(BtObject) object = bt_object_new(subject->object->type, fields, error);
    if (object)
        bt_edit_add(subject->work->edit, object);
    return object;
}

bool bt_subject_add_curve(const BtSubject *subject, const BtCurve *curve, const char *suffix, GError **error)
{
    g_autoptr(BtRecord) fields = fields_with_curve(subject, curve);
    return add_sibling(subject, fields, suffix, error);
}

bool bt_subject_add_surface(const BtSubject *subject, const BtShape *shape, const char *suffix,
                            GError **error)
{
    g_autoptr(BtRecord) fields = bt_record_copy(subject->object->fields);
    bt_fields_set_shape(fields, shape);
    return add_sibling(subject, fields, suffix, error);
}

void bt_subject_count(BtSubject *subject, const BtSurface *net)
{
    subject->new_count = bt_surface_n_points(net);
    subject->new_rows = subject->curve ? 0 : net->basis[BT_U].count;
}

bool bt_subject_check_untrimmed(const BtSubject *subject, GError **error)
{
    return !subject->trim ||
           bt_fail(error, _("it is trimmed, and its trim would not stay in place; untrim it first"));
}

bool bt_subject_direction(const BtSubject *subject, const BtRecord *args, BtDirection *direction,
                          GError **error)
{
    *direction = bt_args_go_along(args, BT_U) ? BT_U : BT_V;
    return !subject->curve || *direction == BT_U || bt_fail(error, _("a curve has no direction v"));
}

void bt_subject_measure(BtSubject *subject, const BtSurface *net)
{
    g_autoptr(BtSurface) before = bt_surface_transform(subject->net, &subject->world);
    g_autoptr(BtSurface) after = bt_surface_transform(net, &subject->world);
    subject->deviation = (subject->trim ? bt_surface_drift : bt_net_distance)(before, after);
}

GArray *bt_subject_chosen_points(const BtSubject *subject, const BtRecord *args, GError **error)
{
    const BtValue *points = bt_record_value(args, "points");
    const BtResult *result = subject->work->scene->items[subject->index].result;
    int n_objects = bt_record_value(args, "objects")->count, row = points->n_rows == 1 ? 0 : subject->row;
    if (points->n_rows != 1 && points->n_rows != n_objects) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("“points” needs one row, or one for each object (%d), but has %d"), n_objects,
                    points->n_rows);
        return NULL;
    }
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; row >= 0 && i < bt_value_row_length(points, row); i++) {
        double index = points->numbers[points->row_starts[row] + i];
        if (!result->handles || index >= result->handles->count) {
            g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no point %d"), (int)index);
            return NULL;
        }
        g_array_append_vals(indices, &(int){(int)index}, 1);
    }
    return g_steal_pointer(&indices);
}

GArray *bt_subject_chosen_parameters(const BtSubject *subject, const BtRecord *args, BtDirection direction,
                                     GError **error)
{
    g_autoptr(GArray) indices = bt_subject_chosen_points(subject, args, error);
    if (!indices)
        return NULL;
    const BtResult *result = subject->work->scene->items[subject->index].result;
    const BtBasis *basis = &subject->net->basis[direction];
    g_autoptr(BtLocator) locator =
        result->object->type->plain ? NULL : bt_locator_new(subject->curve_in_world);
    GArray *parameters = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < indices->len; i++) {
        int point = g_array_index(indices, int, i);
        double at = locator
                        ? bt_locator_find(locator, bt_value_vectors(result->handles)[point], 0).u
                        : bt_basis_confine(basis, bt_basis_point_parameter(
                                                      basis, bt_net_step_of(subject->net, direction, point)));
        at = bt_basis_snap(basis, at);
        g_array_append_val(parameters, at);
    }
    return parameters;
}

#include "ops/split.h"

#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/rows.h"

static double nearest_parameter(const BtSubject *subject, BtDirection direction, BtVec3 near)
{
    if (subject->curve)
        return bt_curve_closest(subject->curve_in_world, near).u;
    BtClosest closest =
        bt_surface_closest(subject->work->scene->items[subject->index].result->shapes[0].surface, near);
    return direction == BT_U ? closest.u : closest.v;
}

static GArray *read_cuts(const BtSubject *subject, const BtRecord *args, BtDirection direction,
                         GError **error)
{
    const BtValue *at = bt_record_value(args, "at");
    if (!at && !bt_record_value(args, "near") && !bt_record_value(args, "points")) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("say where, with “at”, “near” or “points”"));
        return NULL;
    }
    g_autoptr(GArray) cuts = bt_record_value(args, "points")
                                 ? bt_subject_chosen_parameters(subject, args, direction, error)
                                 : g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; cuts && at && i < at->count; i++) {
        double place = at->numbers[i];
        if (!bt_basis_place(&subject->net->basis[direction], &place, error))
            return NULL;
        g_array_append_val(cuts, place);
    }
    if (cuts && bt_record_value(args, "near")) {
        double place = bt_basis_snap(&subject->net->basis[direction],
                                     nearest_parameter(subject, direction, bt_record_vector(args, "near")));
        g_array_append_val(cuts, place);
    }
    return g_steal_pointer(&cuts);
}

static bool check_parts(BtSubject *subject, guint n_parts, bool is_loop, GError **error)
{
    if (n_parts == 1 && !is_loop)
        return bt_fail(error, _("it ends there already; split it between its ends"));
    if (n_parts == 1)
        bt_work_remark(subject->work, _("“%s” now starts and ends there; split it again for two parts."),
                       subject->object->id);
    g_ptr_array_add(subject->work->created, g_strdup(subject->object->id));
    return true;
}

static bool split_curve(BtSubject *subject, GArray *cuts, GError **error)
{
    g_autoptr(GPtrArray) parts = bt_curve_split(subject->curve, cuts);
    if (!check_parts(subject, parts->len, bt_curve_is_closed(subject->curve), error))
        return false;
    for (guint i = 1; i < parts->len; i++) {
        g_autofree char *suffix = g_strdup_printf("-%u", i + 1);
        if (!bt_subject_add_curve(subject, parts->pdata[i], suffix, error))
            return false;
    }
    return bt_subject_put_curve(subject, bt_curve_ref(parts->pdata[0]), error);
}

static bool split_surface(BtSubject *subject, BtDirection direction, GArray *cuts, GError **error)
{
    BtWork *work = subject->work;
    g_autoptr(GPtrArray) parts = bt_surface_split(subject->net, direction, cuts);
    if (!check_parts(subject, parts->len, subject->net->basis[direction].periodic, error) ||
        !bt_subject_check_untrimmed(subject, error))
        return false;
    for (guint i = 0; i < parts->len; i++) {
        g_autofree char *suffix = g_strdup_printf("-%u", i + 1);
        BtShape shape = {BT_SHAPE_SURFACE, .surface = parts->pdata[i]};
        if (i > 0 && !bt_subject_add_surface(subject, &shape, suffix, error))
            return false;
        bt_heirs_add_slice(work->heirs, subject->object->id, work->created->pdata[work->created->len - 1],
                           direction, i == 0, i + 1 == parts->len);
    }
    return bt_subject_put_net(subject, bt_surface_ref(parts->pdata[0]), error);
}

bool bt_subject_split(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtDirection direction;
    if (!bt_subject_direction(subject, args, &direction, error))
        return false;
    g_autoptr(GArray) cuts = read_cuts(subject, args, direction, error);
    if (!cuts || cuts->len == 0)
        return cuts;
    return subject->curve ? split_curve(subject, cuts, error)
                          : split_surface(subject, direction, cuts, error);
}

/* The operation that makes a shape fairer. */
#include "geom/error.h"
#include "geom/fair.h"
#include "geom/net.h"
#include "geom/number.h"
#include "ops/family.h"
#include "ops/points.h"
#include "ops/shares.h"
#include "ops/subject.h"

#include <glib/gi18n.h>

#define DIGITS 3

/* NULL for all, or with `error` set. */
static bool *chosen_flags(const BtSubject *subject, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) indices =
        bt_record_value(args, "points") ? bt_subject_chosen_points(subject, args, error) : NULL;
    if (!indices || indices->len == 0)
        return NULL;
    bool *flags = g_new0(bool, bt_surface_n_points(subject->net));
    /* A curve through points has a control point near each. */
    for (guint i = 0; i < indices->len; i++)
        flags[MIN(g_array_index(indices, int, i), bt_surface_n_points(subject->net) - 1)] = true;
    return flags;
}

/* Points that stayed in the world stay bit for bit. */
static BtSurface *moved_alike(const BtSurface *own, const BtSurface *before, const BtSurface *after,
                              const BtAffine *from_world)
{
    g_autofree BtVec3 *points = g_new0(BtVec3, bt_surface_n_points(own));
    for (int i = 0; i < bt_surface_n_points(own); i++)
        points[i] = bt_vec3_add(
            own->points[i], bt_affine_vector(from_world, bt_vec3_sub(after->points[i], before->points[i])));
    return bt_surface_new(own->basis, points, own->weights);
}

static bool fair_one(BtSubject *subject, const BtRecord *args, BtFairing *sum, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree bool *chosen = chosen_flags(subject, args, &fault);
    BtAffine from_world;
    if (fault)
        g_propagate_error(error, g_error_copy(fault));
    if (fault || !bt_subject_inverse(subject, &from_world, error))
        return false;
    BtFairGoal goal = {bt_record_number(args, "tolerance") * bt_record_number(args, "strength"),
                       bt_record_choice(args, "hold") + 1, chosen};
    BtFairing fairing;
    g_autoptr(BtSurface) before = bt_surface_transform(subject->net, &subject->world),
                         after = bt_net_fair(before, goal, &fairing, error);
    if (!after)
        return false;
    sum->before += fairing.before;
    sum->after += fairing.after;
    subject->deviation = fairing.deviation;
    return after == before ||
           bt_subject_put_net(subject, moved_alike(subject->net, before, after, &from_world), error);
}

static bool fair(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GPtrArray) subjects = bt_subjects_find(work, args, BT_TAKES_SPLINES, error);
    BtFairing sum = {0};
    for (guint i = 0; subjects && i < subjects->len; i++)
        if (!fair_one(subjects->pdata[i], args, &sum, error))
            return bt_target_blame(bt_subject_original(subjects->pdata[i]), error);
    if (!subjects)
        return false;
    if (sum.after < sum.before)
        bt_work_remark(work, _("Curvature variation: %s → %s per %s."),
                       bt_number_rounded(sum.before, DIGITS).text, bt_number_rounded(sum.after, DIGITS).text,
                       bt_units_choices[work->scene->document->units].word);
    else
        bt_work_remark(work, _("It is as fair as this allows."));
    bt_subjects_report(work, subjects);
    return true;
}

static const BtChoice hold_choices[] = {
    {"position", N_("Position")}, {"tangent", N_("Tangent")}, {"curvature", N_("Curvature")}, {NULL}};

static const BtParam fair_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    {"tolerance", N_("Tolerance"), N_("The farthest that the shape may move."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1},
     .range = BT_RANGE_POSITIVE},
    {"strength", N_("Strength"), N_("The share of the tolerance to use."), .fallback = {1},
     .range = BT_RANGE_BETWEEN, .max = 1},
    {"hold", N_("Hold"), N_("What stays as it is at the ends and edges."), BT_ELEMENT_CHOICE,
     .choices = hold_choices},
};

static const BtOperation operations[] = {
    {.name = "fair",
     .label = N_("Fair"),
     .help = N_(
         "Even out the curvature of a curve or surface, or round its selected points, within a tolerance."),
     .menu = BT_MENU_FAIR,
     .starts_group = true,
     .example = "fair objects=rail tolerance=0.5",
     .schema = BT_SCHEMA(NULL, fair_params),
     .apply = fair},
};

const BtFamily bt_fairing_family = BT_FAMILY(operations);

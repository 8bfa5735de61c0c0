#include "ops/join.h"

#include "geom/chain-sorting.h"
#include "geom/chain.h"
#include "geom/corners.h"
#include "ops/known-nodes.h"

static BtSubject *linked_subject(const GPtrArray *subjects, const BtChain *chain, guint link)
{
    return subjects->pdata[g_array_index(chain->links, BtChainLink, link).index];
}

static BtSubject *earliest_subject(const GPtrArray *subjects, const BtChain *chain)
{
    int earliest = G_MAXINT;
    for (guint i = 0; i < chain->links->len; i++)
        earliest = MIN(earliest, g_array_index(chain->links, BtChainLink, i).index);
    return subjects->pdata[earliest];
}

static void inherit_nodes(BtSubject *heir, const BtSubject *other, const BtAffine *from_world)
{
    if (!other->nodes)
        return;
    BtAffine map = bt_affine_then(&other->world, from_world);
    heir->nodes = heir->nodes ? heir->nodes : bt_known_nodes_new();
    bt_known_nodes_add(heir->nodes, other->object, &map);
}

/* The earliest curve of the chain takes in the others. */
static bool join_chain(const GPtrArray *subjects, const BtChain *chain, GError **error)
{
    BtSubject *heir = earliest_subject(subjects, chain);
    BtAffine from_world;
    if (!bt_subject_inverse(heir, &from_world, error))
        return bt_target_blame(heir->object, error);

    g_autoptr(GPtrArray) pieces = bt_curves_new();
    for (guint i = 0; i < chain->links->len; i++) {
        const BtSubject *subject = linked_subject(subjects, chain, i);
        bool reversed = g_array_index(chain->links, BtChainLink, i).reversed;
        g_ptr_array_add(pieces, (reversed ? bt_curve_reverse : bt_curve_ref)(subject->curve_in_world));
        if (subject == heir)
            continue;
        inherit_nodes(heir, subject, &from_world);
        bt_edit_remove(heir->work->edit, subject->index);
    }
    if (heir->nodes)
        bt_known_nodes_sort(heir->nodes);
    for (guint i = 0; i + !chain->closed < pieces->len; i++) {
        double gap = bt_vec3_distance(bt_curve_end(pieces->pdata[i]),
                                      bt_curve_start(pieces->pdata[(i + 1) % pieces->len]));
        if (gap > bt_curve_noise(heir->curve_in_world))
            heir->deviation = fmax(heir->deviation, gap / 2);
    }
    g_ptr_array_add(heir->work->created, g_strdup(heir->object->id));
    return bt_subject_put_world_curve(heir, bt_curves_chain(pieces, chain->closed), error);
}

bool bt_work_join(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GPtrArray) subjects = bt_subjects_find(work, args, BT_TAKES_CURVES, error);
    if (!subjects)
        return false;
    if (subjects->len < 2)
        return bt_fail(error, _("select two or more curves to join; to join the ends of one, close it"));
    g_autoptr(GPtrArray) curves = g_ptr_array_new();
    BtBox hull = bt_box_empty();
    double noise = 0;
    for (guint i = 0; i < subjects->len; i++) {
        const BtSubject *subject = subjects->pdata[i];
        if (bt_curve_is_closed(subject->curve))
            return bt_fail(error, _("object “%s” is closed, so it has no ends to join"), subject->object->id);
        g_ptr_array_add(curves, subject->curve_in_world);
        hull = bt_box_union(hull, subject->curve_in_world->hull);
        noise = fmax(noise, bt_curve_noise(subject->curve_in_world));
    }

    double tolerance = bt_args_number_or(args, "tolerance", 1e-6 * bt_box_size(hull)), least_gap;
    g_autoptr(GArray) chains = bt_curves_sort_into_chains(curves, tolerance + noise, &least_gap);
    g_autofree char *gap = isfinite(least_gap) ? bt_work_length_text(work, least_gap) : NULL;
    if (chains->len == subjects->len)
        return bt_fail(error, _("the nearest ends are %s apart; move them together or raise the tolerance"),
                       gap);
    for (guint i = 0; i < chains->len; i++) {
        const BtChain *chain = &g_array_index(chains, BtChain, i);
        if (chain->links->len > 1 && !join_chain(subjects, chain, error))
            return false;
    }
    if (chains->len > 1)
        bt_work_remark(work, _("Separate curves that remain: %u."), chains->len);
    if (gap)
        bt_work_remark(work, _("The nearest free ends are %s apart."), gap);
    if (chains->len == 1 && g_array_index(chains, BtChain, 0).closed)
        bt_work_remark(work, "%s", _("The curve is closed."));
    bt_subjects_report(work, subjects);
    return true;
}

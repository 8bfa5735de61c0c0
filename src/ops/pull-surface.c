/* Moving one place of a surface, with the least change of its control points. */
#include "geom/knots.h"
#include "ops/moves.h"
#include "ops/points.h"
#include "ops/pull.h"

/* The control points that a place depends on, and how much of its movement each gives it. */
typedef struct {
    GArray *refs;   /* BtPointRef */
    double *shares; /* by point of the surface */
} Support;

static void support_clear(Support *support)
{
    g_array_unref(support->refs);
    g_free(support->shares);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Support, support_clear)

static Support find_support(const BtSurface *surface, int item, const double at[2])
{
    double values[2][BT_MAX_DEGREE + 1] = {{0}}, total = 0;
    int span[2];
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        span[direction] = bt_basis_find_span(&surface->basis[direction], at[direction]);
        bt_basis_evaluate(&surface->basis[direction], span[direction], at[direction], 0, values[direction]);
    }
    Support support = {g_array_new(FALSE, FALSE, sizeof(BtPointRef)),
                       g_new0(double, bt_surface_n_points(surface))};
    for (int i = 0; i <= surface->basis[BT_U].degree; i++) {
        for (int j = 0; j <= surface->basis[BT_V].degree; j++) {
            BtPointRef ref = {item, bt_net_span_index(surface, span, i, j)};
            double share = values[BT_U][i] * values[BT_V][j] * bt_net_weight(surface, ref.point);
            if (share > 0 && support.shares[ref.point] == 0)
                g_array_append_val(support.refs, ref);
            support.shares[ref.point] += share;
            total += share;
        }
    }
    for (guint i = 0; i < support.refs->len; i++)
        support.shares[g_array_index(support.refs, BtPointRef, i).point] /= total;
    return support;
}

static void shift(BtMoves *moves, BtPointRef ref, BtVec3 by, double share)
{
    bt_moves_enter(moves, ref.item)[ref.point] =
        bt_vec3_add_scaled(bt_scene_point(moves->scene, ref), by, share);
}

/* Welded points go as far as the farthest of them. */
static void shift_welded(BtMoves *moves, const Support *support, int item, BtVec3 by)
{
    g_autoptr(GArray) welds = bt_weld_group(moves->scene, support->refs);
    g_autofree double *most = g_new0(double, support->refs->len);
    const BtWeld *each = (const BtWeld *)welds->data;
    for (guint i = 0; i < welds->len; i++)
        if (each[i].point.item == item)
            most[each[i].leader] = fmax(most[each[i].leader], support->shares[each[i].point.point]);
    for (guint i = 0; i < welds->len; i++)
        shift(moves, each[i].point, by, most[each[i].leader]);
}

/* Every shift is a multiple of `by`, so one factor for all brings the place exactly there. */
static void reach(BtMoves *moves, const Support *support, BtVec3 by)
{
    double reached = 0;
    for (guint i = 0; i < support->refs->len; i++) {
        BtPointRef ref = g_array_index(support->refs, BtPointRef, i);
        reached += support->shares[ref.point] * bt_vec3_dot(bt_moves_shift(moves, ref), by);
    }
    for (int item = 0; reached > 0 && item < moves->scene->n_items; item++) {
        int count = moves->places[item] ? moves->scene->items[item].result->handles->count : 0;
        for (BtPointRef ref = {item, 0}; ref.point < count; ref.point++)
            shift(moves, ref, bt_moves_shift(moves, ref), bt_vec3_dot(by, by) / reached);
    }
}

bool bt_work_pull_surface(BtWork *work, const BtRecord *args, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects");
    if (ids->count != 1)
        return bt_fail(error, _("“objects” must name one surface"));
    int item = bt_target_find(work->scene, ids->words[0], BT_LOCKS_REFUSE, error);
    if (item < 0)
        return false;
    const BtSurface *surface = bt_result_plain_surface(work->scene->items[item].result);
    if (!surface)
        return bt_fail(error, _("object “%s” is no plain surface"), ids->words[0]);
    double at[2] = {bt_record_number_at(args, "at", BT_U), bt_record_number_at(args, "at", BT_V)};
    if (!bt_basis_place(&surface->basis[BT_U], &at[BT_U], error) ||
        !bt_basis_place(&surface->basis[BT_V], &at[BT_V], error))
        return bt_target_blame(bt_scene_object(work->scene, item), error);

    BtVec3 by = bt_record_vector(args, "by");
    g_auto(Support) support = find_support(surface, item, at);
    g_auto(BtMoves) moves = bt_moves(work->scene);
    for (guint i = 0; i < support.refs->len; i++) {
        BtPointRef ref = g_array_index(support.refs, BtPointRef, i);
        shift(&moves, ref, by, support.shares[ref.point]);
    }
    if (bt_args_weld(args))
        shift_welded(&moves, &support, item, by);
    if (bt_record_flag(args, "keep-smooth"))
        bt_moves_keep_smooth(&moves, false);
    reach(&moves, &support, by);
    return bt_moves_apply(&moves, work, error);
}

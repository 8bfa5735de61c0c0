#include "ops/along.h"

#include "geom/knots.h"
#include "geom/neighbour.h"
#include "geom/net.h"
#include "ops/moves.h"
#include "ops/points.h"
#include "ops/shares.h"
#include "ops/targets.h"

/* Directions that sum to less than this have cancelled. */
#define LEAST_AGREEMENT 1e-6

const BtChoice bt_along_choices[] = {
    [BT_ALONG_NORMAL] = {"normal", N_("Normal")},
    [BT_ALONG_U] = {"u", N_("U")},
    [BT_ALONG_V] = {"v", N_("V")},
    {NULL},
};

static bool has_direction(const BtResult *result, BtAlong along)
{
    return result->object->type->plain && result->n_shapes > 0 &&
           (result->shapes[0].surface || along == BT_ALONG_U);
}

/* From the point before it to the point after it. */
static BtVec3 net_direction(const BtSurface *net, BtDirection direction, const int at[2])
{
    BtVec3 ends[2];
    for (int end = 0; end < 2; end++) {
        int next = bt_basis_neighbour(&net->basis[direction], at[direction], end ? 1 : -1);
        ends[end] = net->points[bt_net_index(net->basis, direction, next < 0 ? at[direction] : next,
                                             at[bt_direction_other(direction)])];
    }
    BtVec3 way = bt_vec3_sub(ends[1], ends[0]);
    return bt_vec3_length(way) > bt_net_noise(net) ? bt_vec3_unit(way) : bt_vec3(0, 0, 0);
}

BtVec3 bt_result_direction(const BtResult *result, int point, BtAlong along)
{
    if (!has_direction(result, along))
        return bt_vec3(0, 0, 0);
    const BtShape *shape = &result->shapes[0];
    BtSurface net = shape->surface ? *shape->surface : bt_curve_as_strip(shape->curve);
    const int at[2] = {point / net.basis[BT_V].count, point % net.basis[BT_V].count};
    if (along != BT_ALONG_NORMAL)
        return net_direction(&net, along == BT_ALONG_U ? BT_U : BT_V, at);
    BtVec3 normal = bt_surface_normal(&net, bt_basis_point_parameter(&net.basis[BT_U], at[BT_U]),
                                      bt_basis_point_parameter(&net.basis[BT_V], at[BT_V]));
    return bt_vec3_scale(normal, shape->flipped ? -1 : 1);
}

typedef struct {
    const BtScene *scene;
    BtAlong along;
    double distance;
    BtShares shares;
    bool *named; /* by item: it has chosen points */
} Slide;

static BtVec3 direction_of(const Slide *slide, BtPointRef ref)
{
    return bt_result_direction(slide->scene->items[ref.item].result, ref.point, slide->along);
}

static void steer(const Slide *slide, BtPointRef ref, BtVec3 way, BtMoves *moves)
{
    double share = slide->shares.by_item[ref.item][ref.point];
    moves->places[ref.item][ref.point] =
        bt_vec3_add_scaled(bt_scene_point(slide->scene, ref), way, share * slide->distance);
}

/* Welded points go one way, their mean. A neighbour's u and v may run otherwise, so in those it has a say
 * only where no named patch has. */
static void steer_welded(const Slide *slide, const GArray *moving, BtMoves *moves)
{
    g_autoptr(GArray) welds = bt_weld_group(slide->scene, moving);
    g_autofree BtVec3 *sums = g_new0(BtVec3, moving->len);
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < welds->len; i++) {
            BtWeld weld = g_array_index(welds, BtWeld, i);
            BtVec3 *sum = &sums[weld.leader];
            bool has_say = slide->along == BT_ALONG_NORMAL || slide->named[weld.point.item];
            if (pass == 0 ? has_say : bt_vec3_length(*sum) < LEAST_AGREEMENT)
                *sum = bt_vec3_add(*sum, direction_of(slide, weld.point));
        }
    }
    for (guint i = 0; i < welds->len; i++) {
        BtWeld weld = g_array_index(welds, BtWeld, i);
        if (moves->places[weld.point.item])
            steer(slide, weld.point, bt_vec3_unit(sums[weld.leader]), moves);
    }
}

static void steer_all(const Slide *slide, bool weld, BtMoves *moves)
{
    g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int item = 0; item < slide->scene->n_items; item++) {
        const BtResult *result = slide->scene->items[item].result;
        const double *shares = slide->shares.by_item[item];
        if (!shares)
            continue;
        bt_moves_enter(moves, item);
        for (BtPointRef ref = {item, 0}; ref.point < result->handles->count; ref.point++) {
            moves->led[item][ref.point] = shares[ref.point] == 1;
            if (shares[ref.point] > 0) {
                steer(slide, ref, direction_of(slide, ref), moves);
                g_array_append_val(moving, ref);
            }
        }
        bt_moves_carry_handles(moves, item);
    }
    if (weld)
        steer_welded(slide, moving, moves);
}

bool bt_work_move_along(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    BtAlong along = bt_record_choice(args, "along");
    g_autoptr(GArray) chosen = bt_points_find(scene, args, error);
    if (!chosen)
        return false;
    g_autofree bool *named = g_new0(bool, scene->n_items);
    for (guint i = 0; i < chosen->len; i++) {
        int item = g_array_index(chosen, BtPointRef, i).item;
        named[item] = true;
        if (!has_direction(scene->items[item].result, along))
            return bt_fail(error,
                           _("object “%s” is no plain surface; a plain curve’s points move along u only"),
                           bt_scene_object(scene, item)->id);
    }
    g_auto(BtShares) shares =
        bt_shares_find(scene, chosen, bt_args_weld(args), bt_record_number(args, "falloff"));
    g_auto(BtMoves) moves = bt_moves(scene);
    steer_all(&(Slide){scene, along, bt_record_number(args, "distance"), shares, named}, bt_args_weld(args),
              &moves);
    if (bt_record_flag(args, "keep-smooth"))
        bt_moves_keep_smooth(&moves, true);
    return bt_moves_apply(&moves, work, error);
}

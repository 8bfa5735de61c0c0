/* Applying a map of the world to some of the points of objects. */
#include "ops/moves.h"
#include "ops/points.h"
#include "ops/shares.h"

typedef struct {
    BtAffine map;
    bool lands; /* the map is the translation between these two, which rounding must not miss */
    BtVec3 from, to;
} Motion;

static BtVec3 moved(const Motion *motion, BtVec3 point)
{
    BtVec3 mapped = bt_affine_point(&motion->map, point);
    if (!motion->lands)
        return mapped;
    return bt_vec3(point.x == motion->from.x ? motion->to.x : mapped.x,
                   point.y == motion->from.y ? motion->to.y : mapped.y,
                   point.z == motion->from.z ? motion->to.z : mapped.z);
}

static void map_object(BtMoves *moves, int item, const Motion *motion, double *shares)
{
    const BtResult *result = moves->scene->items[item].result;
    BtVec3 *places = bt_moves_enter(moves, item);
    for (int i = 0; i < result->handles->count; i++)
        moves->led[item][i] = shares[i] == 1;
    bt_shares_follow_nodes(result->object, shares);
    for (int i = 0; i < result->handles->count; i++) {
        if (shares[i] == 0)
            continue;
        BtVec3 target = moved(motion, places[i]);
        places[i] = shares[i] == 1 ? target : bt_vec3_lerp(places[i], target, shares[i]);
    }
}

static bool map_points(BtWork *work, const BtRecord *args, const Motion *motion, GError **error)
{
    g_autoptr(GArray) chosen = bt_points_find(work->scene, args, error);
    if (!chosen)
        return false;
    g_auto(BtShares) shares =
        bt_shares_find(work->scene, chosen, bt_args_weld(args), bt_record_number(args, "falloff"));
    g_auto(BtMoves) moves = bt_moves(work->scene);
    for (int item = 0; item < shares.n_items; item++)
        if (shares.by_item[item])
            map_object(&moves, item, motion, shares.by_item[item]);
    if (bt_record_flag(args, "keep-smooth"))
        bt_moves_keep_smooth(&moves, false);
    return bt_moves_apply(&moves, work, error);
}

bool bt_work_map_points(BtWork *work, const BtRecord *args, const BtAffine *map, GError **error)
{
    return map_points(work, args, &(Motion){*map}, error);
}

bool bt_work_move_points(BtWork *work, const BtRecord *args, GError **error)
{
    bool by = bt_record_value(args, "by"), from = bt_record_value(args, "from"),
         to = bt_record_value(args, "to");
    if (from != to || by == to)
        return bt_fail(error, _("give either “by”, or both “from” and “to”"));
    Motion motion = {.lands = to};
    if (to) {
        motion.from = bt_record_vector(args, "from");
        motion.to = bt_record_vector(args, "to");
    }
    motion.map =
        bt_affine_translation(by ? bt_record_vector(args, "by") : bt_vec3_sub(motion.to, motion.from));
    return map_points(work, args, &motion, error);
}

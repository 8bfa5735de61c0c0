/* Applying a map of the world to some of the points of objects. */
#include "model/nodes.h"
#include "ops/points.h"
#include "ops/shares.h"
#include "ops/targets.h"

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

static bool map_object(BtWork *work, int item, const Motion *motion, double *shares, GError **error)
{
    BtAffine from_world;
    if (!bt_target_from_world(work->scene, item, &from_world, error))
        return false;
    const BtResult *result = work->scene->items[item].result;
    const BtObject *object = result->object;
    const BtValue *handles = bt_record_value(object->fields, object->type->handles);
    const BtVec3 *before = bt_value_vectors(handles), *in_world = bt_value_vectors(result->handles);
    g_autofree BtVec3 *after = g_memdup2(before, handles->count * sizeof(BtVec3));
    g_autofree bool *led = g_new(bool, handles->count);
    for (int i = 0; i < handles->count; i++)
        led[i] = shares[i] == 1;
    bt_shares_follow_nodes(object, shares);

    bool is_world = bt_affine_is_identity(&result->world);
    for (int i = 0; i < handles->count; i++) {
        if (shares[i] == 0)
            continue;
        BtVec3 target = moved(motion, in_world[i]);
        BtVec3 by = bt_affine_vector(&from_world, bt_vec3_sub(target, in_world[i]));
        after[i] = is_world && shares[i] == 1 ? target : bt_vec3_add_scaled(before[i], by, shares[i]);
    }
    BtNodes nodes = bt_nodes_of(object);
    bt_nodes_align(&nodes, before, led, after);
    BtValue *value = bt_value_new_like(handles, (const double *)after);
    return bt_work_replace(work, item, bt_object_with(object, object->type->handles, value, error));
}

static bool map_points(BtWork *work, const BtRecord *args, const Motion *motion, GError **error)
{
    g_autoptr(GArray) chosen = bt_points_find(work->scene, args, error);
    if (!chosen)
        return false;
    g_auto(BtShares) shares =
        bt_shares_find(work->scene, chosen, bt_record_flag(args, "weld"), bt_record_number(args, "falloff"));
    for (int item = 0; item < shares.n_items; item++)
        if (shares.by_item[item] && !map_object(work, item, motion, shares.by_item[item], error))
            return false;
    return true;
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

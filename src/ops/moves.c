#include "ops/moves.h"

#include "model/nodes.h"
#include "ops/targets.h"

BtMoves bt_moves(const BtScene *scene)
{
    return (BtMoves){scene, g_new0(BtVec3 *, scene->n_items), g_new0(bool *, scene->n_items)};
}

void bt_moves_clear(BtMoves *moves)
{
    for (int i = 0; i < moves->scene->n_items; i++)
        bt_moves_forget(moves, i);
    g_free(moves->places);
    g_free(moves->led);
}

BtVec3 *bt_moves_enter(BtMoves *moves, int item)
{
    const BtValue *handles = moves->scene->items[item].result->handles;
    if (!moves->places[item]) {
        moves->places[item] = g_memdup2(handles->numbers, handles->count * sizeof(BtVec3));
        moves->led[item] = g_new0(bool, handles->count);
    }
    return moves->places[item];
}

void bt_moves_forget(BtMoves *moves, int item)
{
    g_clear_pointer(&moves->places[item], g_free);
    g_clear_pointer(&moves->led[item], g_free);
}

void bt_moves_lead(BtMoves *moves, BtPointRef ref, BtVec3 to)
{
    bt_moves_enter(moves, ref.item)[ref.point] = to;
    moves->led[ref.item][ref.point] = true;
}

BtVec3 bt_moves_shift(const BtMoves *moves, BtPointRef ref)
{
    const BtVec3 *places = moves->places[ref.item];
    return places ? bt_vec3_sub(places[ref.point], bt_scene_point(moves->scene, ref)) : bt_vec3(0, 0, 0);
}

void bt_moves_carry_handles(BtMoves *moves, int item)
{
    const BtResult *result = moves->scene->items[item].result;
    BtNodes nodes = bt_nodes_of(result->object);
    const BtVec3 *before = bt_value_vectors(result->handles);
    const bool *led = moves->led[item];
    BtVec3 *after = moves->places[item];
    for (int node = 0; node < nodes.count; node++) {
        int at = node * nodes.degree, followers[3];
        bool moved = led[at] && !bt_vec3_equal(before[at], after[at]);
        for (int k = moved ? bt_nodes_followers(&nodes, node, followers) : 0; k-- > 0;) {
            int follower = followers[k];
            /* One that lay on the node stays exactly on it. */
            if (!led[follower])
                after[follower] = bt_vec3_add(after[at], bt_vec3_sub(before[follower], before[at]));
        }
    }
}

static bool move_object(const BtMoves *moves, int item, BtWork *work, GError **error)
{
    BtAffine from_world;
    if (!bt_target_from_world(work->scene, item, &from_world, error))
        return false;
    const BtResult *result = work->scene->items[item].result;
    const BtObject *object = result->object;
    const BtValue *handles = bt_record_value(object->fields, object->type->handles);
    const BtVec3 *before = bt_value_vectors(handles);
    g_autofree BtVec3 *after = g_memdup2(moves->places[item], handles->count * sizeof(BtVec3));
    bool is_world = bt_affine_is_identity(&result->world);
    for (BtPointRef ref = {item, 0}; !is_world && ref.point < handles->count; ref.point++)
        after[ref.point] =
            bt_vec3_add(before[ref.point], bt_affine_vector(&from_world, bt_moves_shift(moves, ref)));
    BtNodes nodes = bt_nodes_of(object);
    bt_nodes_align(&nodes, before, moves->led[item], after);
    BtValue *value = bt_value_new_like(handles, (const double *)after);
    return bt_work_replace(work, item, bt_object_with(object, object->type->handles, value, error));
}

bool bt_moves_apply(const BtMoves *moves, BtWork *work, GError **error)
{
    for (int item = 0; item < moves->scene->n_items; item++)
        if (moves->places[item] && !move_object(moves, item, work, error))
            return false;
    return true;
}

#include "tools/transform-state.h"

#include "ops/mapping.h"
#include "ops/transform.h"

static void forget_extents(BtTransformState *state)
{
    state->has_extent[false] = state->has_extent[true] = false;
}

void bt_transform_state_selected(BtTransformState *state)
{
    state->pivot_kind = BT_PIVOT_CENTER;
    state->last.same_selection = false;
    forget_extents(state);
}

void bt_transform_state_undone(BtTransformState *state)
{
    if (state->pivot_kind != BT_PIVOT_PLACED)
        state->pivot_kind = BT_PIVOT_CENTER;
    forget_extents(state);
}

const BtExtent *bt_transform_state_extent(BtTransformState *state, const BtSelection *selection,
                                          const BtScene *scene, bool own_axes)
{
    if (!state->has_extent[own_axes])
        state->extents[own_axes] = bt_selection_extent(selection, scene, own_axes);
    state->has_extent[own_axes] = true;
    return &state->extents[own_axes];
}

BtVec3 bt_transform_state_pivot(BtTransformState *state, const BtSelection *selection, const BtScene *scene)
{
    return state->pivot_kind == BT_PIVOT_CENTER
               ? bt_extent_center(bt_transform_state_extent(state, selection, scene, state->own_axes))
               : state->pivot;
}

/* The one map of the world that the call applies to the selection, if there is one. */
static bool find_map(BtTransformState *state, const BtOpCall *call, const BtSelection *selection,
                     const BtScene *scene, BtAffine *map)
{
    const BtRecord *args = call->args;
    if (call->operation == bt_operation_find("move-points")) {
        *map =
            bt_affine_translation(bt_record_value(args, "by") ? bt_record_vector(args, "by")
                                                              : bt_vec3_sub(bt_record_vector(args, "to"),
                                                                            bt_record_vector(args, "from")));
        return true;
    }
    int kind = bt_transform_kind(call->operation);
    if (kind < 0 || !bt_transform_map(kind, args, map, NULL))
        return false;
    if (bt_record_choice(args, "axes") == BT_AXES_WORLD)
        return true;
    const BtExtent *own = bt_transform_state_extent(state, selection, scene, true);
    BtAffine to_center = bt_affine_translation(bt_extent_center(own));
    BtAffine frame = bt_affine_then(&own->axes, &to_center);
    *map = bt_affine_in_frame(map, &frame);
    return bt_selection_count(selection) == 1 && selection->n_points == 0;
}

static void remember(BtTransformState *state, const BtOpCall *call, const BtAffine *map, BtVec3 pivot,
                     double size)
{
    BtVec3 moved = bt_affine_point(map, pivot);
    bool stays = bt_vec3_distance(moved, pivot) <= 1e-9 * (size + bt_vec3_length(pivot));
    bool placed = bt_transform_state_has_placed_pivot(state);
    state->last.label = bt_op_call_label(call);
    state->last.map = *map;
    state->last.pivot = pivot;
    state->last.is_relative = !placed && (stays || call->label);
    state->last.same_selection = true;
    state->pivot = stays ? pivot : moved;
    if (!placed)
        state->pivot_kind = stays ? BT_PIVOT_KEPT : BT_PIVOT_CENTER;
    else if (!stays)
        state->pivot_kind = BT_PIVOT_CARRIED;
}

void bt_transform_state_edited(BtTransformState *state, const BtOpCall *call, const BtSelection *selection,
                               const BtScene *before)
{
    BtAffine map;
    if (find_map(state, call, selection, before, &map))
        remember(state, call, &map, bt_transform_state_pivot(state, selection, before),
                 bt_box_size(bt_selection_box(selection, before)));
    else if (state->pivot_kind == BT_PIVOT_KEPT)
        state->pivot_kind = BT_PIVOT_CENTER;
    forget_extents(state);
}

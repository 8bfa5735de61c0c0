#include "tools/along-gesture.h"

#include "ops/moves.h"
#include "tools/commands.h"

/* In pixels from the point. */
#define SHAFT_END 44

/* A normal seen more nearly end on than this sine gets no handle. */
#define GRAZING 0.22

void bt_gesture_aim_along(BtGesture *gesture, const BtScene *scene, BtPointRef held, BtAlong along)
{
    BtVec3 z = bt_result_direction(scene->items[held.item].result, held.point, along);
    if (bt_vec3_length(z) == 0)
        z = bt_vec3_axis(2);
    BtVec3 place = bt_scene_point(scene, held);
    *gesture = (BtGesture){BT_GESTURE_MOVE, bt_axes_about(z), .lock = 1U << 2, .origin = place,
                           .hold = place,   .grip = place,    .slides = true,  .along = along};
}

BtOpCall bt_gesture_along_call(const BtGesture *gesture, const BtEditor *editor)
{
    BtOpCall call = bt_op_call("move-along", editor->selection);
    bt_op_call_set_word(&call, "along", bt_along_choices[gesture->along].word);
    bt_op_call_set_number(&call, "distance", gesture->amount.z);
    bt_op_call_set_number(&call, "falloff", editor->aids.falloff);
    bt_editor_heed_seams(editor, call.args);
    return call;
}

void bt_layout_normal(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view)
{
    g_autoptr(GArray) refs = bt_selection_point_refs(editor->selection, editor->committed);
    BtPointRef ref = g_array_index(refs, BtPointRef, 0);
    const BtResult *result = editor->committed->items[ref.item].result;
    BtVec3 normal = bt_result_direction(result, ref.point, BT_ALONG_NORMAL);
    BtVec3 place = bt_scene_point(editor->committed, ref);
    double pixel = bt_projection_pixel_size(view, bt_projection_depth(view, place));
    BtVec2 from, to;
    if (!bt_projection_to_pixel(view, place, &from) ||
        !bt_projection_to_pixel(view, bt_vec3_add_scaled(place, normal, pixel), &to) ||
        bt_vec2_distance(from, to) < GRAZING)
        return;
    BtVec2 unit = bt_vec2_scale(bt_vec2_sub(to, from), 1 / bt_vec2_distance(from, to));
    BtGesture gesture;
    bt_gesture_aim_along(&gesture, editor->committed, ref, BT_ALONG_NORMAL);
    bt_layout_add(layout, BT_ROLE_NORMAL, BT_STYLE_HANDLE, &gesture);
    bt_layout_add_arrow(layout, from, unit, SHAFT_END);
}

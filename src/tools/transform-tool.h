/* The tool that carries out one gesture on the selection, and then gives way to the select tool. */
#pragma once

#include "tools/gesture.h"
#include "tools/tool.h"

/* As from the keys G, R and S: it follows the pointer until a click. */
void bt_editor_start_gesture(BtEditor *editor, BtGestureKind kind);
/* The same for a turn about the line through `origin`, where the pivot then is. */
void bt_editor_start_turn(BtEditor *editor, BtVec3 origin, BtVec3 axis);
/* The same for scaling toward the line that the selected surface runs round. */
void bt_editor_start_scale_about_axis(BtEditor *editor);
/* The same for a move of the selected points along the normal or the net. */
void bt_editor_start_move_along(BtEditor *editor, BtAlong along);
/* As from a press on a handle: it follows the pointer until the release. `shifted` serves while Shift is
 * held.
 */
void bt_editor_drag_gesture(BtEditor *editor, const BtPointer *pointer, const BtGesture *plain,
                            const BtGesture *shifted);

bool bt_editor_is_in_gesture(const BtEditor *editor);

/* What the panes show of a gesture. */
#pragma once

#include "tools/gesture.h"

/* For every pane: the locked axes, and the point that stays or the pivot that moves. */
void bt_gesture_draw_guides(const BtGesture *gesture, const BtProjection *view, BtDisplayList *list);
/* For the pointer's pane: the way that it has come from `start`, and a label. */
void bt_gesture_draw_at_pointer(const BtGesture *gesture, BtVec3 start, const BtPointer *pointer,
                                const char *label, BtDisplayList *list);

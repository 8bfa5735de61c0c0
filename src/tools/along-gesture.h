/* The gesture that moves points along the normal or the net, and its handle. */
#pragma once

#include "ops/weld.h"
#include "tools/handle-layout.h"

/* Makes it a move along `along`, which follows the pointer as the point `held` does. */
void bt_gesture_aim_along(BtGesture *gesture, const BtScene *scene, BtPointRef held, BtAlong along);
BtOpCall bt_gesture_along_call(const BtGesture *gesture, const BtEditor *editor);
/* An arrow along the normal, if the one selected point is a surface's. */
void bt_layout_normal(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view);

/* Choosing objects and control points one after another, for those who work without a pointer. `way` is 1 or
 * −1, and both go round. */
#pragma once

#include "tools/editor.h"

typedef enum {
    BT_STEP_POINT,
    BT_STEP_EXTEND, /* the same, keeping the points that are selected */
    BT_STEP_ROW,    /* of a net; ten points of a curve */
} BtPointStep;

/* Through the objects that can be picked, in the document's order. */
void bt_editor_step_object(BtEditor *editor, int way);
/* Through the points that show for the selection, which for a construction are its inputs'. False, having
 * told the user why, if there are none. `place` gets where the new one is. */
bool bt_editor_step_point(BtEditor *editor, BtPointStep step, int way, BtVec3 *place);

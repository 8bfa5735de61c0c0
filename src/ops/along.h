/* Moving control points each in a direction of its own. */
#pragma once

#include "ops/family.h"

typedef enum {
    BT_ALONG_NORMAL,
    BT_ALONG_U,
    BT_ALONG_V,
} BtAlong;

extern const BtChoice bt_along_choices[];

/* Of unit length, in the world; zero where the object has no such direction. */
BtVec3 bt_result_direction(const BtResult *result, int point, BtAlong along);
/* The operation `move-along`. */
bool bt_work_move_along(BtWork *work, const BtRecord *args, GError **error);

/* Applying the map of a transform to what its arguments name: objects or points, in the world's axes or their
 * own, in place or as copies. */
#pragma once

#include "ops/family.h"

typedef enum {
    BT_AXES_WORLD,
    BT_AXES_OWN,
} BtAxes;

/* `args` has `objects`, `points`, `axes`, `copy`, `weld` and `falloff`. */
bool bt_work_apply_map(BtWork *work, const BtRecord *args, const BtAffine *map, GError **error);
/* Puts what bt_objects_moved() returned in place of the scene's objects. */
void bt_work_take_moved(BtWork *work, const GPtrArray *moved);

/* Turning what an object evaluates to into plain curves and surfaces. */
#pragma once

#include "ops/family.h"

/* Shape `shape` of the object, with its points in world coordinates. It keeps the object's material, group
 * and flags. */
BtObject *bt_object_baked(const BtScene *scene, int index, int shape, const char *id, GError **error);

/* Puts all its shapes in its place, where references to it will find them. */
bool bt_work_bake_object(BtWork *work, int index, GError **error);
/* The operation `bake`. */
bool bt_work_bake(BtWork *work, const BtRecord *args, GError **error);

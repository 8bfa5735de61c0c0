/* What becomes of objects under an affine map of the world. */
#pragma once

#include "model/scene.h"

/* Every object of the scene, in order, with `targets` (an array of int) and their members moved once each.
 * An object whose recipe needs no change is shared. */
GPtrArray *bt_objects_moved(const BtScene *scene, const GArray *targets, const BtAffine *map, GError **error);
/* The same with a map for each object, or NULL for one that stays. A group and its members must have the same
 * map, and so must a construction and those of its inputs that move. */
GPtrArray *bt_objects_moved_each(const BtScene *scene, const BtAffine *const *asked, GError **error);

/* By object, whether it moves with the targets: they, their members, and what their matches stand in for. */
bool *bt_objects_moving(const BtScene *scene, const GArray *targets);

/* A copy of the object's fields with the places, lengths and directions among its type's parameters mapped.
 */
BtRecord *bt_fields_mapped(const BtObject *object, const BtAffine *map);

/* Giving objects other groups without moving them in the world. */
#pragma once

#include "ops/family.h"

/* The map from a group's coordinates to the world's; for −1, the identity. */
BtAffine bt_group_world(const BtScene *scene, int group);

/* The object at `index` as a member of `group` (NULL for none), whose coordinates `world` maps to the
 * world's.
 */
BtObject *bt_object_regrouped(const BtScene *scene, int index, const char *group, const BtAffine *world,
                              GError **error);

/* A construction is placed by the groups that it shares with its inputs, so regrouping either may move it.
 * Returns `document` with each one back where its namesake is in `before`. */
BtDocument *bt_document_keep_constructions(const BtDocument *document, const BtScene *before, GError **error);
/* The same for what an operation has done so far. */
bool bt_work_keep_constructions(BtWork *work, GError **error);

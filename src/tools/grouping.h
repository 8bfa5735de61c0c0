/* How groups bear on selecting. A group acts as one thing until something inside it is selected. */
#pragma once

#include "tools/selection.h"

/* Whether the object, or a group round it, is selected. */
bool bt_selection_covers(const BtSelection *selection, const BtScene *scene, const BtObject *object);
/* What the object counts as: the selected object or group that it is part of, or else its outermost group
 * that has nothing selected inside it, or else itself. */
const BtObject *bt_selection_unit(const BtSelection *selection, const BtScene *scene, const BtObject *object);
/* The member of `group` that is or holds the object; the object itself if that is `group`. */
const BtObject *bt_group_member_with(const BtScene *scene, const BtObject *group, const BtObject *object);
/* The objects, with a group in place of its members wherever all that can be picked are among them. */
BtSelection *bt_selection_grouped(const BtSelection *objects, const BtScene *scene);
/* The selected objects, with everything that a group holds in place of the group. */
BtSelection *bt_selection_ungrouped(const BtSelection *selection, const BtScene *scene);

/* Carrying the kinds of nodes through an operation that renumbers them: a node is known by its place. */
#pragma once

#include "model/nodes.h"

GArray *bt_known_nodes_new(void);
/* Remembers the object's nodes, if it has any, where `map` takes them. */
void bt_known_nodes_add(GArray *known, const BtObject *object, const BtAffine *map);
/* Call this between adding and applying. */
void bt_known_nodes_sort(GArray *known);
/* bt_fields_set_path(). A node in a new place is smooth where the shape is, and a corner at an end. */
void bt_known_nodes_apply(const GArray *known, BtRecord *fields, const BtCurve *curve);

/* Changing the kind of a curve's nodes, and taking nodes out. */
#pragma once

#include "model/nodes.h"
#include "ops/operation.h"

/* The operation `set-nodes`. */
bool bt_work_set_nodes(BtWork *work, const BtRecord *args, GError **error);

/* Whether bt_object_without_nodes() takes it: a cubic with nodes and no weights. */
bool bt_object_is_cubic_path(const BtObject *object);
/* How many different nodes are not chosen; `chosen` has a flag for each point. */
int bt_nodes_count_kept(const BtNodes *nodes, const bool *chosen);
/* The pieces round a chosen node become the one that is nearest to them with the same end tangents, and a
 * chosen handle goes back into its node. At least two nodes must be kept. */
BtObject *bt_object_without_nodes(const BtObject *object, const bool *chosen, GError **error);

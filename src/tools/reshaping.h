/* Commands on a curve's points and nodes. */
#pragma once

#include "model/nodes.h"
#include "tools/hit.h"

/* Inserts a point into a selected curve, or turns a node from a corner to smooth and back. False if the hit
 * is neither. */
bool bt_editor_double_click(BtEditor *editor, BtHit hit, const BtPointer *pointer);
/* Of the selected nodes, or of every node of the selected curves. */
void bt_editor_set_nodes(BtEditor *editor, BtNode kind);
void bt_editor_reset_weights(BtEditor *editor);

/* A node, if the curve has them. */
int bt_result_nearest_point(const BtResult *result, BtVec3 place);
/* A bit, 1 << kind, for each kind among the nodes that the selected points are or are handles of. A
 * polyline's are corners. */
unsigned bt_selection_node_kinds(const BtSelection *selection, const BtScene *scene);

/* Snapping the pointer to the model. Each call replaces the marker and name that the panes show. Ctrl
 * suspends snapping, and Shift holds to the angle steps. On a canvas a point keeps its third coordinate. */
#pragma once

#include "tools/editor.h"

/* Places on the grid are rounded to this share of a step, which sheds the noise of multiplying by it. */
#define BT_GRID_FINENESS 1e-6

/* Where a new point goes. `from`, which may be NULL, is the previous point, to which the drawing plane, axes
 * and angle steps refer. False if the pointer misses the drawing plane. */
bool bt_snap_place(BtEditor *editor, const BtPointer *pointer, const BtVec3 *from, BtVec3 *place);
/* Where a point of the selection that was at `from` goes, when the pointer would put it at `free`.
 * What moves with the selection is no target. */
BtVec3 bt_snap_move(BtEditor *editor, const BtPointer *pointer, BtVec3 from, BtVec3 free);
/* The same for a marker that moves alone, for which the selection is a target too. */
BtVec3 bt_snap_marker(BtEditor *editor, const BtPointer *pointer, BtVec3 from, BtVec3 free);
/* An angle of rotation, in degrees. */
double bt_snap_angle(BtEditor *editor, const BtPointer *pointer, double degrees);
/* The spacing of the grid that the pane shows. */
double bt_snap_grid_step(const BtEditor *editor, const BtPointer *pointer);
/* Takes the marker away. */
void bt_snap_end(BtEditor *editor);

void bt_snap_draw(const BtEditor *editor, BtDisplayList *list);

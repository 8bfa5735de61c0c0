/* What Keep Seams Closed means for a dragged point of a construction's input. */
#pragma once

#include "tools/editor.h"

/* Selects the points that lie in the same place: those of the curves beside it, as at the corner of a patch,
 * and its own other end. */
void bt_editor_select_joined(BtEditor *editor, int item, int point);

/* The unit normal of a plane that the point must not leave: a symmetry's mirror that it lies in, or the plane
 * of its closed curve if a flat face follows from that. Zero if the point is free. */
BtVec3 bt_editor_plane_to_keep(const BtEditor *editor, int item, int point);

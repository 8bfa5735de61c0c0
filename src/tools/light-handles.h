/* The lights as the panes show them, to be picked and dragged.
 *
 * A point light that is in view shows where it is. Any other, and a directional light, shows on a dial about
 * the pane's middle: the middle stands for the viewer's side of the model, and the rim for the far side.
 * Ambient lights stand in a corner. Only the first kind shows while no light is selected, unless the user
 * asks. */
#pragma once

#include "tools/drag.h"

/* Its drag's `light` is the one that was pressed. */
extern const BtDragClass bt_light_drag;

/* The index of the light under the pointer, or −1. */
int bt_light_handles_find(const BtEditor *editor, const BtPointer *pointer);
/* `hovered` may be −1. */
void bt_light_handles_draw(const BtEditor *editor, const BtProjection *projection, int hovered,
                           BtDisplayList *list);
const char *bt_light_handles_hint(const BtEditor *editor, int light);

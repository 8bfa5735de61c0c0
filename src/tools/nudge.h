/* Moving the selection with the arrow keys. */
#pragma once

#include "tools/editor.h"

/* `way` counts steps to the right and up in the pointer's pane, and Shift multiplies them as the user
 * prefers. False if nothing is selected that could move. */
bool bt_editor_nudge(BtEditor *editor, const BtPointer *pointer, BtVec2 way);

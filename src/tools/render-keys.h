/* What keys and clicks do in the render pane, which has no tools. */
#pragma once

#include "tools/tool.h"

/* W, A, S and D walk; + and − double and halve the samples; a space brings back the camera that the document
 * was opened with; R restarts. False for any other character. `size` is the pane's. */
bool bt_render_pane_type(BtEditor *editor, gunichar character, BtVec2 size);
/* An arrow key; `way` is right and up. */
void bt_render_pane_look(BtEditor *editor, BtVec2 way);
/* Selects the object that is seen there, or picks the ray to explain. */
void bt_render_pane_click(BtEditor *editor, const BtPointer *pointer);

const char *bt_render_pane_hint(const BtEditor *editor);

/* What the select tool shows apart from its class's `draw`. */
#pragma once

#include "tools/tool.h"

/* The transform handles, which lie under the control points. Nothing while another tool, or a drag, is at
 * work. */
void bt_select_tool_draw_handles(const BtTool *tool, BtPane pane, const BtProjection *projection,
                                 BtDisplayList *list);

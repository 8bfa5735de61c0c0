/* The transform handles round the selection: a box on the canvas, a gizmo in the viewport. The select tool
 * shows them, and hands a press on one over to them. */
#pragma once

#include "tools/tool.h"

/* Opaque; 0 is none. */
typedef int BtHandle;

BtHandle bt_handles_find(const BtEditor *editor, const BtPointer *pointer);
void bt_handles_draw(const BtEditor *editor, BtPane pane, const BtProjection *projection, BtHandle hovered,
                     BtDisplayList *list);
/* What dragging it does, translated. */
const char *bt_handles_hint(BtHandle handle);
/* Replaces the current tool with one that drags the handle and then brings the select tool back, so the
 * caller must not touch its own tool afterwards. */
void bt_handles_press(BtEditor *editor, const BtPointer *pointer, BtHandle handle);

/* What the viewport shows of an editor, for either painter. */
#pragma once

#include "paint/frame.h"
#include "tools/editor.h"

typedef struct {
    BtFrame frame; /* it borrows the other two */
    BtDisplayList *lines;
    bool *selected;
} BtViewportFrame;

/* `size` is in logical pixels. */
BtViewportFrame bt_viewport_frame(BtEditor *editor, BtVec2 size, int scale, bool is_moving);
void bt_viewport_frame_clear(BtViewportFrame *shown);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtViewportFrame, bt_viewport_frame_clear)

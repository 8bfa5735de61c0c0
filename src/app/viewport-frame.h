/* What the viewport shows of an editor, for either painter. */
#pragma once

#include "paint/frame.h"
#include "tools/editor.h"

typedef struct {
    BtFrame frame; /* it borrows the next three */
    BtScene *scene;
    BtDisplayList *lines;
    bool *selected;
    BtProjection logical;
} BtViewportFrame;

typedef enum {
    BT_QUALITY_STILL,
    BT_QUALITY_MOVING,
    BT_QUALITY_DRAFT, /* moving, and with few triangles and wires */
} BtFrameQuality;

/* `size` is in logical pixels. */
BtViewportFrame bt_viewport_frame(BtEditor *editor, BtVec2 size, int scale, BtFrameQuality quality);
void bt_viewport_frame_clear(BtViewportFrame *shown);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtViewportFrame, bt_viewport_frame_clear)

/* Putting a scene on a drawing, clipped to a sheet's window. */
#pragma once

#include "view/drawing.h"
#include "view/scene-lines.h"

/* These add what the sheet shows: under the model, the grid and the axes; over it, the frame. */
void bt_draft_backing(BtDrawing *drawing, const BtSheet *sheet);
void bt_draft_frame(BtDrawing *drawing, const BtSheet *sheet);
/* The model's fill, its `lines` (BtSceneLine) as paths or as pixels, and its nets, points and names. */
void bt_draft_model(BtDrawing *drawing, const BtSheet *sheet, const BtScene *scene, const GArray *lines);

/* Putting signs on a drawing. */
#pragma once

#include "view/drawing.h"
#include "view/signs.h"

void bt_draft_signs(BtDrawing *drawing, const BtLens *lens, const BtSigns *signs, const BtTheme *theme);

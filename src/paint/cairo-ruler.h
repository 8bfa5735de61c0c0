/* The rulers along the top and the left of the canvas. */
#pragma once

#include "paint/cairo-painter.h"

/* Paints a strip `thickness` pixels across, which starts where the canvas does. */
void bt_cairo_paint_ruler(const BtCairoPainter *painter, bool upright, double thickness);

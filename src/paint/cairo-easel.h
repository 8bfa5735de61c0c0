/* Paints the two sides of the mapping view. */
#pragma once

#include <pango/pangocairo.h>

#include "view/drawing.h"
#include "view/easel.h"

void bt_cairo_paint_easel(cairo_t *cr, const BtEasel *easel, const BtDrawing *drawing, const BtTheme *theme);
/* Over that: the side's rectangle with its grips and corners. `pointer`, on the page, may be NULL. */
void bt_cairo_paint_easel_marks(cairo_t *cr, PangoLayout *layout, const BtEasel *easel, const BtSheet *sheet,
                                const BtVec2 *pointer, const BtTheme *theme);

/* Paints a line drawing with cairo, in its page's coordinates. */
#pragma once

#include <cairo.h>

#include "view/sign-strokes.h"

typedef struct {
    BtColor paper, ink;
    double least_width; /* of a line, so that a page shown small stays clear */
} BtDrawingLook;

/* Black on white, as it is exported. */
#define BT_LOOK_OF_PAPER ((BtDrawingLook){{1, 1, 1, 1}, {0, 0, 0, 1}})

void bt_cairo_paint_drawing(cairo_t *cr, const BtDrawing *drawing, const BtDrawingLook *look);
/* Over what a pane shows. */
void bt_cairo_paint_signs(cairo_t *cr, const BtProjection *projection, const BtSigns *signs,
                          const BtTheme *theme);

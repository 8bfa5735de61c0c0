/* Paints display lists with cairo. Coordinates are the projection's pixels. */
#pragma once

#include <pango/pangocairo.h>

#include "view/display-list.h"

typedef struct {
    cairo_t *cr;
    const BtProjection *projection;
    const BtTheme *theme;
    PangoLayout *layout; /* gives labels their font */
    int scale;           /* the device's pixels to each of the projection's, where the target does not tell */
} BtCairoPainter;

void bt_cairo_set_color(cairo_t *cr, BtColor color);
/* The target is an ARGB32 or RGB24 image, under no transform and at most a rectangular clip, because lines
 * and squares go straight to its pixels. Within the clip they are as they would be without it. */
void bt_cairo_paint(const BtCairoPainter *painter, const BtDisplayList *list);
/* The row or column of pixels that a sharp line or marker at this coordinate takes. Rounding noise on a whole
 * number does not change it. */
static inline double bt_sharp_pixel(double coordinate)
{
    return floor(coordinate + 0.03);
}

/* The world's axes as the view sees them, small, in the lower left corner. */
void bt_cairo_paint_compass(const BtCairoPainter *painter);

/* Paints display lists with cairo. Coordinates are the projection's pixels. */
#pragma once

#include <pango/pangocairo.h>

#include "view/display-list.h"

typedef struct {
    cairo_t *cr;
    const BtProjection *projection;
    const BtTheme *theme;
    PangoLayout *layout; /* gives labels their font */
} BtCairoPainter;

void bt_cairo_set_color(cairo_t *cr, BtColor color);
void bt_cairo_paint(const BtCairoPainter *painter, const BtDisplayList *list);
/* The world's axes as the view sees them, small, in the lower left corner. */
void bt_cairo_paint_compass(const BtCairoPainter *painter);

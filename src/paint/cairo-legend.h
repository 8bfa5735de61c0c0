/* The key to a colour map. */
#pragma once

#include "model/document.h"
#include "model/views.h"

#include <cairo.h>

#define BT_LEGEND_WIDTH 220
#define BT_LEGEND_HEIGHT 54

static inline bool bt_channel_has_legend(BtChannel channel)
{
    return bt_channel_is_gauge(channel) && channel != BT_CHANNEL_ZEBRA;
}

/* An opaque card with its corner at the origin. `value`, unless it is NAN, is marked and written out. */
void bt_cairo_paint_legend(cairo_t *cr, const BtDisplay *display, BtUnits units, double value);

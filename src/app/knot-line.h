/* The look of one direction's line of knots. */
#pragma once

#include <gtk/gtk.h>

#include "tools/knot-strip.h"

/* The line runs along the bottom of `area`, however high that is. */
void bt_knot_line_paint(GtkWidget *area, cairo_t *cr, const BtKnotStrip *strip, BtDirection direction);

/* What cairo paints over the viewport's picture: control points, handles, the export frame and the legend. */
#pragma once

#include <gtk/gtk.h>

#include "tools/editor.h"

void bt_viewport_paint_overlay(GtkWidget *area, cairo_t *cr, BtEditor *editor,
                               const BtProjection *projection);

/* What the canvas, the viewport and the render pane share: the area that takes the pointer, and painting. */
#pragma once

#include "app/panel.h"
#include "paint/cairo-painter.h"

/* Sends the area's pointer events to the editor's tool, and lets them move the pane's view. */
void bt_pane_take_input(GtkWidget *area, BtEditor *editor, BtPane pane);

/* How the target of a view action names the pane. */
const char *bt_pane_word(BtPane pane);
/* The area's size in logical pixels, never zero. */
BtVec2 bt_pane_size(GtkWidget *area);
const BtTheme *bt_pane_theme(void);
void bt_pane_show_cursor(GtkWidget *area, const BtEditor *editor);
/* Keeps the area's description, which a screen reader speaks as it changes, on what is selected. */
void bt_pane_tell_selection(GtkWidget *area, const BtEditor *editor, BtChange change);

/* A transparent image of this size in logical pixels. */
cairo_surface_t *bt_clear_image_new(int width, int height, int scale);
/* Clear the painter when done. */
BtCairoPainter bt_pane_painter(GtkWidget *area, cairo_t *cr, const BtProjection *projection);
void bt_pane_painter_clear(BtCairoPainter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtCairoPainter, bt_pane_painter_clear)

/* Paints what the lesson, if there is one, has under the model's lines. */
void bt_pane_paint_underlay(const BtCairoPainter *painter, const BtEditor *editor, BtPane pane);
/* Paints control points, what the tool shows, and the rest of the lesson. */
void bt_pane_paint_overlay(const BtCairoPainter *painter, const BtEditor *editor, BtPane pane);

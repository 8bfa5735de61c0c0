/* A canvas's grid and wires. Each frame paints what has changed, for no longer than a frame may take. */
#pragma once

#include "app/pane.h"

typedef struct BtCanvasPicture BtCanvasPicture;

BtCanvasPicture *bt_canvas_picture_new(GtkWidget *area, const BtEditor *editor, BtPane pane);
void bt_canvas_picture_free(BtCanvasPicture *picture);
void bt_canvas_picture_lesson_changed(BtCanvasPicture *picture);

/* A new image to paint the overlay on. */
cairo_surface_t *bt_canvas_picture_update(BtCanvasPicture *picture, const BtProjection *projection);
/* Otherwise it needs another frame. */
bool bt_canvas_picture_is_whole(const BtCanvasPicture *picture);
/* A lesson on the plane has a grid of its own, and lies under the wires. */
bool bt_canvas_picture_holds_lesson(const BtCanvasPicture *picture);

/* A thread that paints the viewport's frames, one at a time, with an OpenGL context of its own or else with
 * the software painter. It keeps its meshes from frame to frame. */
#pragma once

#include <gtk/gtk.h>

#include "app/viewport-frame.h"
#include "model/explain.h"

typedef struct BtViewportWorker BtViewportWorker;

/* `image` is NULL if the frame was cancelled. */
typedef void (*BtPaintedFunc)(const BtViewportFrame *shown, BtImage *image, GtkWidget *viewport);

BtViewportWorker *bt_viewport_worker_new(BtPaintedFunc painted, GtkWidget *viewport);
/* Nothing is delivered after this. */
void bt_viewport_worker_free(BtViewportWorker *worker);

/* Takes over `shown`. The worker must not be busy. */
void bt_viewport_worker_paint(BtViewportWorker *worker, BtViewportFrame shown, BtVisibility method);
bool bt_viewport_worker_is_busy(const BtViewportWorker *worker);
/* It stays busy until the thread has let go of the frame. */
void bt_viewport_worker_cancel(BtViewportWorker *worker);

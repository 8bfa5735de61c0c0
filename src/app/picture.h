/* Pictures as GTK shows them. */
#pragma once

#include <gtk/gtk.h>

#include "output/render.h"

/* Shares the pixels, which must not change afterwards. */
void bt_picture_show(GtkPicture *picture, BtImage *image);

/* Renders on a worker, and shows the result unless `cancellable` is cancelled first. */
void bt_picture_render(GtkPicture *picture, const BtRenderJob *job, GCancellable *cancellable);

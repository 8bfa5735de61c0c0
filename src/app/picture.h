/* Pictures as GTK shows them. */
#pragma once

#include <gtk/gtk.h>

#include "output/render.h"

/* These share the pixels, which must not change afterwards. */
GdkTexture *bt_picture_texture(BtImage *image);
void bt_picture_show(GtkPicture *picture, BtImage *image);

/* Renders on a worker, and shows the result unless `cancellable` is cancelled first. */
void bt_picture_render(GtkPicture *picture, const BtRenderJob *job, GCancellable *cancellable);
/* A frame of this size round the picture, with round corners. */
GtkWidget *bt_thumbnail_new(GtkPicture *picture, int width, int height);

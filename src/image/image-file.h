/* Writing pictures as PNG, JPEG or PPM, by the ending of the path in any letter case. Writing is atomic: on
 * failure or cancellation an existing file is as it was. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"

/* Takes a picture strip by strip, from the top. Only a JPEG is held whole. */
typedef struct BtImageWriter BtImageWriter;

/* Fails on an unknown ending, a format that the ending cannot hold, or an unwritable path. `is_data` says
 * that the values are no colours, so that the file is not marked as sRGB. */
BtImageWriter *bt_image_writer_new(const char *path, int width, int height, BtPixelFormat format,
                                   bool is_data, GError **error);
bool bt_image_writer_add(BtImageWriter *writer, const BtImage *strip, GError **error);
/* `cancellable` may be NULL. */
bool bt_image_writer_finish(BtImageWriter *writer, GCancellable *cancellable, GError **error);
void bt_image_writer_free(BtImageWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtImageWriter, bt_image_writer_free)

/* All of that for a picture in memory. */
bool bt_image_write(const BtImage *image, const char *path, GCancellable *cancellable, GError **error);
/* The same, as PNG whatever the ending. */
bool bt_image_write_png(const BtImage *image, const char *path, GError **error);

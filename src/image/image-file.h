/* Writing pictures as PNG, JPEG or PPM, by the ending of the path in any letter case. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"

/* Fails as bt_image_write() would on an unknown ending or an unwritable path, and leaves nothing behind. */
bool bt_image_check_path(const char *path, GError **error);

/* Atomic: on failure or cancellation an existing file is as it was. `cancellable` may be NULL. */
bool bt_image_write(const BtImage *image, const char *path, GCancellable *cancellable, GError **error);

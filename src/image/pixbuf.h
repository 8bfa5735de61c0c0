/* Decoding picture files, within the limits of image/bitmap.h. Private to this layer. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

GdkPixbuf *bt_pixbuf_read(const char *path, GError **error);

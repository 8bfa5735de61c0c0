/* A finished picture: 8-bit RGB, rows from the top, with no padding. Atomically counted. */
#pragma once

#include "geom/vec.h"

typedef struct {
    int width, height;
    guint8 *pixels;
} BtImage;

/* Black. */
BtImage *bt_image_new(int width, int height);
BtImage *bt_image_ref(BtImage *image);
void bt_image_unref(BtImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtImage, bt_image_unref)

/* The red, green and blue bytes of a pixel. */
static inline guint8 *bt_image_pixel(const BtImage *image, int x, int y)
{
    return image->pixels + 3 * ((gsize)y * image->width + x);
}

/* A rectangle of pixels, from the top left. */
typedef struct {
    int x, y, width, height;
} BtRegion;

/* A finished picture, or a strip of one: rows from the top, with no padding. Atomically counted. */
#pragma once

#include "geom/vec.h"

/* All zero is 8-bit RGB. */
typedef struct {
    bool alpha; /* a fourth channel, by which the others are not multiplied */
    bool deep;  /* each channel is a guint16 */
} BtPixelFormat;

typedef struct {
    int width, height;
    guint8 *pixels;
    BtPixelFormat format;
} BtImage;

/* Black, in 8-bit RGB. */
BtImage *bt_image_new(int width, int height);
BtImage *bt_image_new_as(int width, int height, BtPixelFormat format);
BtImage *bt_image_ref(BtImage *image);
void bt_image_unref(BtImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtImage, bt_image_unref)

static inline gsize bt_pixel_size(BtPixelFormat format)
{
    return (gsize)(3 + format.alpha) << format.deep;
}

static inline guint8 *bt_image_pixel(const BtImage *image, int x, int y)
{
    return image->pixels + bt_pixel_size(image->format) * ((gsize)y * image->width + x);
}

/* Red, green, blue and alpha, from 0 to 1 as the file will hold them. Setting clamps and rounds. */
BtVec4 bt_image_get(const BtImage *image, int x, int y);
void bt_image_set(BtImage *image, int x, int y, BtVec4 value);
/* Copies a strip of the same width and format into the rows from `top`. */
void bt_image_put_rows(BtImage *image, int top, const BtImage *strip);

/* A rectangle of pixels, from the top left. */
typedef struct {
    int x, y, width, height;
} BtRegion;

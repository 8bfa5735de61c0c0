/* A finished picture, or a strip of one: rows from the top, with no padding. Atomically counted. */
#pragma once

#include "geom/srgb.h"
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
/* Sets a pixel from linear light, or with no table from values that are not to be encoded. */
static inline void bt_image_develop(BtImage *image, int x, int y, BtVec3 color, double alpha,
                                    const BtSrgbTable *srgb)
{
    if (!srgb)
        bt_image_set(image, x, y, (BtVec4){color.x, color.y, color.z, alpha});
    else if (image->format.deep || image->format.alpha)
        bt_image_set(
            image, x, y,
            (BtVec4){bt_srgb_encode(color.x), bt_srgb_encode(color.y), bt_srgb_encode(color.z), alpha});
    else
        for (int i = 0; i < 3; i++)
            bt_image_pixel(image, x, y)[i] = bt_srgb_table_encode(srgb, (float)bt_vec3_get(color, i));
}

/* Copies a strip of the same width and format into the rows from `top`. */
void bt_image_put_rows(BtImage *image, int top, const BtImage *strip);

/* A rectangle of pixels, from the top left. */
typedef struct {
    int x, y, width, height;
} BtRegion;

#include "image/image.h"

BtImage *bt_image_new(int width, int height)
{
    return bt_image_new_as(width, height, (BtPixelFormat){0});
}

BtImage *bt_image_new_as(int width, int height, BtPixelFormat format)
{
    g_assert(width > 0 && height > 0);
    BtImage *image = g_atomic_rc_box_new(BtImage);
    *image = (BtImage){width, height, g_malloc0_n((gsize)width * height, bt_pixel_size(format)), format};
    return image;
}

BtImage *bt_image_ref(BtImage *image)
{
    return g_atomic_rc_box_acquire(image);
}

static void image_clear(gpointer data)
{
    BtImage *image = data;
    g_free(image->pixels);
}

void bt_image_unref(BtImage *image)
{
    g_atomic_rc_box_release_full(image, image_clear);
}

BtVec4 bt_image_get(const BtImage *image, int x, int y)
{
    const guint8 *pixel = bt_image_pixel(image, x, y);
    double values[4] = {0, 0, 0, 1};
    for (int i = 0; i < 3 + image->format.alpha; i++)
        values[i] = image->format.deep ? ((const guint16 *)pixel)[i] / 65535.0 : pixel[i] / 255.0;
    return (BtVec4){values[0], values[1], values[2], values[3]};
}

void bt_image_set(BtImage *image, int x, int y, BtVec4 value)
{
    guint8 *pixel = bt_image_pixel(image, x, y);
    const double values[] = {value.x, value.y, value.z, value.w};
    for (int i = 0; i < 3 + image->format.alpha; i++) {
        double clamped = values[i] > 0 ? MIN(values[i], 1) : 0;
        if (image->format.deep)
            ((guint16 *)pixel)[i] = lround(clamped * 65535);
        else
            pixel[i] = lround(clamped * 255);
    }
}

void bt_image_put_rows(BtImage *image, int top, const BtImage *strip)
{
    g_assert(strip->width == image->width && top + strip->height <= image->height);
    memcpy(bt_image_pixel(image, 0, top), strip->pixels,
           bt_image_pixel(strip, 0, strip->height) - strip->pixels);
}

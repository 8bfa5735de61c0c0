#include "output/surface-rows.h"

void bt_image_put_surface(BtImage *image, int top, cairo_surface_t *band)
{
    cairo_surface_flush(band);
    for (int y = 0; y < cairo_image_surface_get_height(band); y++) {
        const guint32 *row = (const guint32 *)(cairo_image_surface_get_data(band) +
                                               (gsize)y * cairo_image_surface_get_stride(band));
        guint8 *pixel = bt_image_pixel(image, 0, top + y);
        for (int x = 0; x < image->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *pixel++ = (guint8)(row[x] >> shift);
    }
}

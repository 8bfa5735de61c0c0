#include "image/image.h"

BtImage *bt_image_new(int width, int height)
{
    g_assert(width > 0 && height > 0);
    BtImage *image = g_atomic_rc_box_new(BtImage);
    *image = (BtImage){width, height, g_malloc0_n((gsize)width * height, 3)};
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

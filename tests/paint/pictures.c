#include "paint/pictures.h"

BtVec3 bt_test_pixel(const BtImage *image, int x, int y)
{
    const guint8 *pixel = image->pixels + 3 * ((gsize)y * image->width + x);
    return bt_vec3(pixel[0], pixel[1], pixel[2]);
}

double bt_test_agreement(const BtImage *a, const BtImage *b, int levels)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpint(a->height, ==, b->height);
    double count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        int most = 0;
        for (int channel = 3 * i; channel < 3 * i + 3; channel++)
            most = MAX(most, abs(a->pixels[channel] - b->pixels[channel]));
        count += most <= levels;
    }
    return count / (a->width * a->height);
}

double bt_test_coverage(const BtImage *image, BtVec3 background)
{
    double count = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            count += !bt_vec3_equal(bt_test_pixel(image, x, y), background);
    return count / (image->width * image->height);
}

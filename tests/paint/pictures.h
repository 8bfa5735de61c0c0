/* Reading and comparing pictures, for the tests of the OpenGL painter and the preview engine. */
#pragma once

#include "image/image.h"

/* Red, green and blue, from 0 to 255. */
BtVec3 bt_test_pixel(const BtImage *image, int x, int y);
/* The share of pixels in which no channel differs by more than `levels`. */
double bt_test_agreement(const BtImage *a, const BtImage *b, int levels);
/* The share of pixels that are not of this colour. */
double bt_test_coverage(const BtImage *image, BtVec3 background);

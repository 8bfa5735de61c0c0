/* Taking pixels from cairo. */
#pragma once

#include "image/image.h"

#include <cairo.h>

/* Copies an RGB24 surface of the same width into the rows from `top` of an 8-bit RGB image. */
void bt_image_put_surface(BtImage *image, int top, cairo_surface_t *band);

/* Small pictures with known contents, for the tests of textures and environments. */
#pragma once

#include "output/render.h"

/* Makes a scratch folder the working one until the test ends, and writes into it:
 *
 * four.png    2×2: red and green over blue and white
 * grey.png    sRGB 128           white.png    white
 * decal.png   red, with an alpha of 0.2
 * ramp.png    256×1, each byte its column
 * east.png, north.png    normals that lean 45° right, and up
 * squares.png 64×64: black and white squares of 32
 * even.hdr    2 all round        sky.hdr      1 above the horizon, and 0 below
 * blazing.hdr 2²⁰ above the horizon
 * cross.png, tall.png, row.png, face0.png to face5.png    a cube whose face i has red (i + 1)/6, with green
 * along its top and blue along its right */
void bt_test_enter_pictures(void);

/* A picture of the model with these members. The job needs no scene or views. */
BtImage *bt_test_render(BtRenderJob job, const char *members);
/* A pixel in linear light. */
BtVec3 bt_test_linear(const BtImage *image, int x, int y);

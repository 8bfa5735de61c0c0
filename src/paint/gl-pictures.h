/* Background pictures, which surfaces hide and which hide nothing. */
#pragma once

#include "paint/frame-pass.h"

typedef struct BtGlPictures BtGlPictures;

BtGlPictures *bt_gl_pictures_new(GError **error);
void bt_gl_pictures_free(BtGlPictures *pictures);
void bt_gl_pictures_draw(BtGlPictures *pictures, const BtFramePass *pass);

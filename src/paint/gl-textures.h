/* The textures in the GPU's memory. */
#pragma once

#include <epoxy/gl.h>

#include "image/texture.h"

typedef struct BtGlTextures BtGlTextures;

BtGlTextures *bt_gl_textures_new(void);
void bt_gl_textures_free(BtGlTextures *textures);

/* Uploads it first if need be. With NULL it does nothing. */
void bt_gl_textures_bind(BtGlTextures *textures, int unit, const BtTexture *texture);
/* Lets go of those that have not been bound since the last call. */
void bt_gl_textures_sweep(BtGlTextures *textures);

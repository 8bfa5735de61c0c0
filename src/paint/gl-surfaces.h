/* Draws a pass's surfaces and planes, lit: the opaque ones, then the transparent ones from back to front. */
#pragma once

#include "paint/frame-pass.h"

typedef struct BtGlSurfaces BtGlSurfaces;

BtGlSurfaces *bt_gl_surfaces_new(GError **error);
void bt_gl_surfaces_free(BtGlSurfaces *surfaces);
void bt_gl_surfaces_draw(BtGlSurfaces *surfaces, const BtFramePass *pass);
/* Fills the framebuffer with the scene's background or environment. A vertex array must be bound. */
void bt_gl_surfaces_draw_backdrop(BtGlSurfaces *surfaces, const BtFramePass *pass);

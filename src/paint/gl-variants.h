/* The lit programs, each built for just the features that it needs: a software renderer would run both sides
 * of every branch. */
#pragma once

#include <epoxy/gl.h>

#include "paint/frame-pass.h"

typedef struct BtGlVariants BtGlVariants;

/* Fails if the driver refuses the plainest of them. */
BtGlVariants *bt_gl_variants_new(GError **error);
void bt_gl_variants_free(BtGlVariants *variants);

/* The program for a surface or a plane of this material, or with NULL for the backdrop. 0 if the driver
 * refuses it. */
GLuint bt_gl_variants_get(BtGlVariants *variants, const BtFramePass *pass, int n_lights,
                          const BtMaterial *material, bool is_plane);

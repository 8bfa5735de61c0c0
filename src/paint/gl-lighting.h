/* The programs that light surfaces, and their inputs: camera, lights and material. */
#pragma once

#include <epoxy/gl.h>

#include "paint/frame-pass.h"

/* The programs' attributes. Positions are in world axes; with the offset they are measured from the eye. */
enum {
    BT_GL_POSITION,
    BT_GL_NORMAL,
    BT_GL_OFFSET,
    BT_GL_UV,
    BT_GL_CLIP_OFFSET,
};

typedef struct BtGlLighting BtGlLighting;

BtGlLighting *bt_gl_lighting_new(GError **error);
void bt_gl_lighting_free(BtGlLighting *lighting);

/* Loads the pass's camera and lights, and sets the true depth. */
void bt_gl_lighting_begin(BtGlLighting *lighting, const BtFramePass *pass);
void bt_gl_lighting_end(BtGlLighting *lighting);
/* These make a program current, and are false if the driver has refused it. */
bool bt_gl_lighting_use_backdrop(BtGlLighting *lighting, const BtFramePass *pass);
bool bt_gl_lighting_use_shape(BtGlLighting *lighting, const BtFramePass *pass, int item,
                              const BtShape *shape);
/* Make what is drawn next write its own depth to the depth buffer, or one value. */
void bt_gl_lighting_set_true_depth(BtGlLighting *lighting, const BtFramePass *pass);
void bt_gl_lighting_set_flat_depth(BtGlLighting *lighting, const BtFramePass *pass, double value);
/* The vertices that follow are relative to the place at `offset` from the eye. */
void bt_gl_lighting_set_origin(const BtGlLighting *lighting, BtVec3 offset);

/* The program that lights surfaces, and its inputs: camera, lights and material. */
#pragma once

#include "paint/gl-pass.h"

/* The program's attributes. Positions are in world axes; with the offset they are measured from the eye. */
enum {
    BT_GL_POSITION,
    BT_GL_NORMAL,
    BT_GL_OFFSET,
};

typedef struct BtGlLighting BtGlLighting;

BtGlLighting *bt_gl_lighting_new(GError **error);
void bt_gl_lighting_free(BtGlLighting *lighting);

/* Makes the program current, with the pass's camera and lights. */
void bt_gl_lighting_begin(BtGlLighting *lighting, const BtGlPass *pass);
/* Sets which side of a surface is its inside; NULL for a plane, which has none. */
void bt_gl_lighting_set_side(BtGlLighting *lighting, const BtGlPass *pass, const BtShape *shape);
/* Sets the material and tint of the scene's item. */
void bt_gl_lighting_set_item(BtGlLighting *lighting, const BtGlPass *pass, int item);
/* Make what is drawn next write its own depth to the depth buffer, or one value. */
void bt_gl_lighting_set_true_depth(const BtGlLighting *lighting, const BtGlPass *pass);
void bt_gl_lighting_set_flat_depth(const BtGlLighting *lighting, const BtGlPass *pass, double value);

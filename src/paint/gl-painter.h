/* Paints a scene with OpenGL 3.3 or GLES 3.0: lit surfaces, then lines, anti-aliased. The viewport and the
 * `preview` engine both use it. Every call needs the painter's context to be current. */
#pragma once

#include "paint/frame.h"

/* Point and directional lights past this many are left out: their table fills the least uniform block that
 * OpenGL promises. */
#define BT_GL_MAX_LIGHTS 512

typedef struct BtGlPainter BtGlPainter;

BtGlPainter *bt_gl_painter_new(GError **error);
void bt_gl_painter_free(BtGlPainter *painter);
/* Paints into the framebuffer that is bound for drawing. */
void bt_gl_painter_paint(BtGlPainter *painter, const BtFrame *frame);
/* The same in two steps, the first of which does nearly all the work and leaves that framebuffer alone. */
void bt_gl_painter_prepare(BtGlPainter *painter, const BtFrame *frame);
void bt_gl_painter_present(BtGlPainter *painter);
/* The least and greatest depth that the frame's tile sees through its pixels' centres. */
BtInterval bt_gl_painter_measure(BtGlPainter *painter, const BtFrame *frame);
/* The scene with its pictures, good until another scene is painted. */
const BtStage *bt_gl_painter_stage(BtGlPainter *painter, const BtScene *scene);

/* The OpenGL painter on a context of its own, with no display. It belongs to the thread that made it, which
 * must have no other context current. */
#pragma once

#include "paint/gl-painter.h"

typedef enum {
    BT_GL_DESKTOP,
    BT_GL_ES,
} BtGlApi;

typedef struct BtGlOffscreen BtGlOffscreen;

/* Fails with BT_ERROR_UNAVAILABLE. */
BtGlOffscreen *bt_gl_offscreen_new(BtGlApi api, GError **error);
void bt_gl_offscreen_free(BtGlOffscreen *offscreen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtGlOffscreen, bt_gl_offscreen_free)

BtGlPainter *bt_gl_offscreen_painter(const BtGlOffscreen *offscreen);
/* The picture of the frame's tile, which must be given. It is deep only where OpenGL allows. Every driver can
 * do 2048 pixels a side. */
BtImage *bt_gl_offscreen_paint(BtGlOffscreen *offscreen, const BtFrame *frame, GError **error);

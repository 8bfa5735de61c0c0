/* A framebuffer with colour and depth. All zero is one that has not been made yet. */
#pragma once

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct {
    GLuint framebuffer, color, depth;
    int width, height, samples;
    bool deep; /* 16 bits a channel, which GLES lacks */
} BtGlFramebuffer;

/* Binds it for drawing and reading, first remaking it if it differs. `samples` is 0 for no multisampling. */
void bt_gl_framebuffer_bind(BtGlFramebuffer *buffer, int width, int height, int samples, bool deep);
/* Resolves its colours into `target`, which it leaves bound. */
void bt_gl_framebuffer_resolve(const BtGlFramebuffer *buffer, GLuint target);
void bt_gl_framebuffer_clear(BtGlFramebuffer *buffer);

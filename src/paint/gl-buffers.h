/* Indexed triangles in the GPU's memory. */
#pragma once

#include <epoxy/gl.h>
#include <glib.h>

typedef struct {
    GLuint array, vertices, indices;
    int n_indices;
} BtGlBuffers;

/* Leaves them bound, for their attributes to be declared. */
void bt_gl_buffers_init(BtGlBuffers *buffers);
void bt_gl_buffers_clear(BtGlBuffers *buffers);
/* `indices` holds guint32. */
void bt_gl_buffers_fill(BtGlBuffers *buffers, GArray *vertices, const GArray *indices, GLenum usage);
void bt_gl_buffers_draw(const BtGlBuffers *buffers);

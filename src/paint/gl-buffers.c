#include "paint/gl-buffers.h"

static void bind(const BtGlBuffers *buffers)
{
    glBindVertexArray(buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
}

void bt_gl_buffers_init(BtGlBuffers *buffers)
{
    glGenVertexArrays(1, &buffers->array);
    glGenBuffers(1, &buffers->vertices);
    glGenBuffers(1, &buffers->indices);
    buffers->n_indices = 0;
    bind(buffers);
}

void bt_gl_buffers_clear(BtGlBuffers *buffers)
{
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
}

void bt_gl_buffers_fill(BtGlBuffers *buffers, GArray *vertices, const GArray *indices, GLenum usage)
{
    bind(buffers);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertices->len * g_array_get_element_size(vertices),
                 vertices->data, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(guint32)), indices->data, usage);
    buffers->n_indices = (int)indices->len;
}

void bt_gl_buffers_draw(const BtGlBuffers *buffers)
{
    glBindVertexArray(buffers->array);
    glDrawElements(GL_TRIANGLES, buffers->n_indices, GL_UNSIGNED_INT, NULL);
}

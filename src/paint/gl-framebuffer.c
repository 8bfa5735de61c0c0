#include "paint/gl-framebuffer.h"

static GLuint attach(const BtGlFramebuffer *buffer, GLenum attachment, GLenum format)
{
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, buffer->samples, format, buffer->width, buffer->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

void bt_gl_framebuffer_bind(BtGlFramebuffer *buffer, int width, int height, int samples, bool deep)
{
    if (buffer->width == width && buffer->height == height && buffer->samples == samples &&
        buffer->deep == deep) {
        glBindFramebuffer(GL_FRAMEBUFFER, buffer->framebuffer);
        return;
    }
    bt_gl_framebuffer_clear(buffer);
    *buffer = (BtGlFramebuffer){.width = width, .height = height, .samples = samples, .deep = deep};
    glGenFramebuffers(1, &buffer->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer->framebuffer);
    buffer->color = attach(buffer, GL_COLOR_ATTACHMENT0, deep ? GL_RGBA16 : GL_RGBA8);
    buffer->depth = attach(buffer, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
}

void bt_gl_framebuffer_resolve(const BtGlFramebuffer *buffer, GLuint target)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, buffer->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, buffer->width, buffer->height, 0, 0, buffer->width, buffer->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

void bt_gl_framebuffer_clear(BtGlFramebuffer *buffer)
{
    glDeleteFramebuffers(1, &buffer->framebuffer);
    glDeleteRenderbuffers(1, &buffer->color);
    glDeleteRenderbuffers(1, &buffer->depth);
    *buffer = (BtGlFramebuffer){0};
}

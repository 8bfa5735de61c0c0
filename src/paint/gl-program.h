/* Shader programs, built from one source for OpenGL 3.3 and GLES 3.0. */
#pragma once

#include <epoxy/gl.h>

#include "geom/vec.h"

/* Links NAME.vert and NAME.frag of data/shaders, each after the lines in `defines`. 0 on failure. */
GLuint bt_gl_program_new(const char *name, const char *defines, GError **error);

void bt_gl_uniform_vec3(GLint location, BtVec3 value);
/* Feeds the attribute at `location` from the bound array buffer. Integers are scaled to [0, 1]. */
void bt_gl_attribute(GLuint location, int size, GLenum type, size_t stride, size_t offset);

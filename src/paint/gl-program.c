#include "paint/gl-program.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "paint/shader-resources.h"

#define LOG_SIZE 1024

/* GLSL has no #include of its own. */
static void append_source(GString *source, const char *file)
{
    static const char include[] = "#include \"";
    g_autofree char *path = g_strconcat("/app/batten/Batten/shaders/", file, NULL);
    /* Naming the resource is also what makes the linker take it from the static library. */
    g_autoptr(GBytes) body = g_resource_lookup_data(bt_shaders_get_resource(), path, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(body, NULL), "\n", -1);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, include))
            append_source(source, g_strdelimit(*line + strlen(include), "\"", '\0'));
        else
            g_string_append_printf(source, "%s\n", *line);
    }
}

/* Appends what the compiler has to say to `log`. */
static void attach_shader(GLuint program, GLenum type, const char *name, const char *defines, GString *log)
{
    g_autofree char *file = g_strconcat(name, type == GL_VERTEX_SHADER ? ".vert" : ".frag", NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    append_source(body, file);
    const char *sources[] = {
        epoxy_is_desktop_gl()
            ? "#version 330 core\n"
            : "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n",
        defines,
        body->str,
    };

    GLuint shader = glCreateShader(type);
    glShaderSource(shader, G_N_ELEMENTS(sources), sources, NULL);
    glCompileShader(shader);
    char message[LOG_SIZE] = "";
    glGetShaderInfoLog(shader, sizeof message, NULL, message);
    g_string_append(log, message);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint bt_gl_program_new(const char *name, const char *defines, GError **error)
{
    g_autoptr(GString) log = g_string_new(NULL);
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, name, defines, log);
    attach_shader(program, GL_FRAGMENT_SHADER, name, defines, log);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;

    char message[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof message, NULL, message);
    g_set_error(error, BT_ERROR, BT_ERROR_UNAVAILABLE, _("the OpenGL driver refused the “%s” shader: %s"),
                name, g_strchomp(g_string_append(log, message)->str));
    glDeleteProgram(program);
    return 0;
}

void bt_gl_uniform_vec3(GLint location, BtVec3 value)
{
    glUniform3f(location, (float)value.x, (float)value.y, (float)value.z);
}

void bt_gl_attribute(GLuint location, int size, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, (GLsizei)stride, GSIZE_TO_POINTER(offset));
}

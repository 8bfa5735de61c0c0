#include "paint/gl-painter.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "image/srgb.h"
#include "paint/gl-framebuffer.h"
#include "paint/gl-lines.h"
#include "paint/gl-pictures.h"
#include "paint/gl-program.h"
#include "paint/gl-surfaces.h"

#define SAMPLES 4

struct BtGlPainter {
    BtMeshCache *meshes;
    BtGlSurfaces *surfaces;
    BtGlPictures *pictures;
    BtGlLines *lines;
    GLuint sky_program, sky_array;
    BtGlFramebuffer smooth, quick;
    bool software; /* multisampling costs too much while the view moves */
};

BtGlPainter *bt_gl_painter_new(GError **error)
{
    if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
        g_set_error(error, BT_ERROR, BT_ERROR_UNAVAILABLE,
                    _("OpenGL 3.3 or OpenGL ES 3.0 is needed, but the driver offers “%s”"),
                    (const char *)glGetString(GL_VERSION));
        return NULL;
    }
    BtGlPainter *painter = g_new0(BtGlPainter, 1);
    painter->meshes = bt_mesh_cache_new();
    painter->software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
    glGenVertexArrays(1, &painter->sky_array);
    painter->sky_program = bt_gl_program_new("sky", "", error);
    painter->surfaces = painter->sky_program ? bt_gl_surfaces_new(error) : NULL;
    painter->pictures = painter->surfaces ? bt_gl_pictures_new(error) : NULL;
    painter->lines = painter->pictures ? bt_gl_lines_new(error) : NULL;
    if (!painter->lines)
        g_clear_pointer(&painter, bt_gl_painter_free);
    return painter;
}

void bt_gl_painter_free(BtGlPainter *painter)
{
    g_clear_pointer(&painter->lines, bt_gl_lines_free);
    g_clear_pointer(&painter->pictures, bt_gl_pictures_free);
    g_clear_pointer(&painter->surfaces, bt_gl_surfaces_free);
    glDeleteProgram(painter->sky_program);
    glDeleteVertexArrays(1, &painter->sky_array);
    bt_gl_framebuffer_clear(&painter->smooth);
    bt_gl_framebuffer_clear(&painter->quick);
    bt_mesh_cache_free(painter->meshes);
    g_free(painter);
}

static BtVec3 encoded_background(const BtScene *scene)
{
    BtVec3 linear = scene->render.background;
    return bt_vec3(bt_srgb_encode(fmin(linear.x, 1)), bt_srgb_encode(fmin(linear.y, 1)),
                   bt_srgb_encode(fmin(linear.z, 1)));
}

/* The theme whose pens stand out against the scene's background. */
static const BtTheme *contrasting_theme(const BtScene *scene)
{
    return bt_theme_get(bt_vec3_dot(encoded_background(scene), bt_vec3(0.3, 0.6, 0.1)) < 0.5);
}

static BtVec3 sky_at_row(const BtGlFrame *frame, int row)
{
    BtColor top = frame->theme->sky_top, bottom = frame->theme->sky_bottom;
    return bt_vec3_lerp(bt_vec3(top.red, top.green, top.blue), bt_vec3(bottom.red, bottom.green, bottom.blue),
                        row / frame->projection.height);
}

static void paint_background(const BtGlPainter *painter, const BtGlFrame *frame, BtRegion tile)
{
    BtVec3 plain = encoded_background(frame->scene);
    glClearColor((float)plain.x, (float)plain.y, (float)plain.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (!frame->theme)
        return;
    glUseProgram(painter->sky_program);
    bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "top"), sky_at_row(frame, tile.y));
    bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "bottom"),
                       sky_at_row(frame, tile.y + tile.height));
    glBindVertexArray(painter->sky_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void paint_scene(BtGlPainter *painter, const BtGlFrame *frame, const BtFrustum *frustum)
{
    g_autoptr(GPtrArray) blocks = bt_mesh_cache_update(painter->meshes, frame->scene, frustum, frame->coarse);
    g_autoptr(GArray) planes = bt_seen_planes(frame->scene, &frame->projection);
    BtGlPass pass = {
        .frame = frame,
        .theme = frame->theme ? frame->theme : contrasting_theme(frame->scene),
        .frustum = *frustum,
        .blocks = blocks,
        .planes = planes,
        .range = bt_depth_range(frustum, blocks, planes),
    };
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    /* The shaders' alpha is only for blending: the picture stays opaque. */
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    bt_gl_surfaces_draw(painter->surfaces, &pass);
    bt_gl_pictures_draw(painter->pictures, &pass);
    bt_gl_lines_draw(painter->lines, &pass);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void bt_gl_painter_paint(BtGlPainter *painter, const BtGlFrame *frame)
{
    BtFrustum frustum = frame->tile.width > 0 ? bt_frustum_new(&frame->projection, frame->tile, 0)
                                              : bt_frustum_new_whole(&frame->projection);
    BtRegion tile = frustum.region;
    if (tile.width <= 0 || tile.height <= 0)
        return;

    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    bool quick = frame->coarse && painter->software;
    BtGlFramebuffer *buffer = quick ? &painter->quick : &painter->smooth;
    bt_gl_framebuffer_bind(buffer, tile.width, tile.height, quick ? 0 : SAMPLES);
    glViewport(0, 0, tile.width, tile.height);
    glDisable(GL_DEPTH_TEST);

    paint_background(painter, frame, tile);
    paint_scene(painter, frame, &frustum);
    bt_gl_framebuffer_resolve(buffer, (GLuint)target);
}

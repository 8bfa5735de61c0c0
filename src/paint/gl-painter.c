#include "paint/gl-painter.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "paint/gl-framebuffer.h"
#include "paint/gl-pictures.h"
#include "paint/gl-program.h"
#include "paint/gl-ribbons.h"
#include "paint/gl-surfaces.h"
#include "shade/gauge.h"
#include "shade/sky.h"

#define SAMPLES 4
struct BtGlPainter {
    BtScenery scenery;
    BtLinePlot *plot;
    BtGlSurfaces *surfaces;
    BtGlPictures *pictures;
    BtGlRibbons *ribbons;
    GLuint sky_program, sky_array;
    BtGlFramebuffer smooth, quick;
    const BtGlFramebuffer *prepared; /* one of them, or NULL */
    bool software;                   /* multisampling costs too much while the view moves */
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
    painter->scenery = bt_scenery();
    painter->plot = bt_line_plot_new();
    painter->software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
    glGenVertexArrays(1, &painter->sky_array);
    painter->sky_program = bt_gl_program_new("gradient", "", error);
    painter->surfaces = painter->sky_program ? bt_gl_surfaces_new(error) : NULL;
    painter->pictures = painter->surfaces ? bt_gl_pictures_new(error) : NULL;
    painter->ribbons = painter->pictures ? bt_gl_ribbons_new(error) : NULL;
    if (!painter->ribbons)
        g_clear_pointer(&painter, bt_gl_painter_free);
    return painter;
}

void bt_gl_painter_free(BtGlPainter *painter)
{
    g_clear_pointer(&painter->ribbons, bt_gl_ribbons_free);
    g_clear_pointer(&painter->pictures, bt_gl_pictures_free);
    g_clear_pointer(&painter->surfaces, bt_gl_surfaces_free);
    glDeleteProgram(painter->sky_program);
    glDeleteVertexArrays(1, &painter->sky_array);
    bt_gl_framebuffer_clear(&painter->smooth);
    bt_gl_framebuffer_clear(&painter->quick);
    bt_scenery_clear(&painter->scenery);
    bt_line_plot_free(painter->plot);
    g_free(painter);
}

static void clear_to(BtVec3 color)
{
    glClearColor((float)color.x, (float)color.y, (float)color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void paint_background(const BtGlPainter *painter, const BtFramePass *pass)
{
    const BtFrame *frame = pass->frame;
    const BtRenderSettings *settings = &frame->scene->render;
    if (frame->matte || !bt_frame_pass_is_picture(pass) || bt_frame_is_plate(frame)) {
        clear_to(bt_vec3_scale(
            bt_vec3(1, 1, 1), frame->matte ? *frame->matte : bt_frame_is_plate(frame) * BT_GAUGE_BACKGROUND));
        return;
    }
    clear_to(bt_frame_background(frame));
    glBindVertexArray(painter->sky_array);
    if (bt_sky_shows_environment(pass->stage) ||
        (!frame->theme && !bt_vec3_equal(settings->background, settings->background_top))) {
        bt_gl_surfaces_draw_backdrop(painter->surfaces, pass);
    } else if (frame->theme) {
        BtRegion tile = pass->frustum.region;
        glUseProgram(painter->sky_program);
        bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "top"), bt_frame_sky(frame, tile.y));
        bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "bottom"),
                           bt_frame_sky(frame, tile.y + tile.height));
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

const BtStage *bt_gl_painter_stage(BtGlPainter *painter, const BtScene *scene)
{
    return bt_scenery_stage(&painter->scenery, scene);
}

/* False if the frame has no pixels. */
static bool pass_init(BtFramePass *pass, BtGlPainter *painter, const BtFrame *frame)
{
    if (!bt_frame_pass_init(pass, &painter->scenery, frame))
        return false;
    glViewport(0, 0, pass->frustum.region.width, pass->frustum.region.height);
    glDepthFunc(GL_LEQUAL);
    return true;
}

static GLuint bound_framebuffer(void)
{
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    return (GLuint)target;
}

BtInterval bt_gl_painter_measure(BtGlPainter *painter, const BtFrame *frame)
{
    BtInterval depths = {INFINITY, -INFINITY};
    g_auto(BtFramePass) pass = {0};
    if (!pass_init(&pass, painter, frame))
        return depths;
    pass.measuring = true;
    BtRegion tile = pass.frustum.region;
    GLuint target = bound_framebuffer();
    bt_gl_framebuffer_bind(&painter->quick, tile.width, tile.height, 0, false);
    /* White is the bytes of no number. */
    clear_to(bt_vec3(1, 1, 1));
    glEnable(GL_DEPTH_TEST);
    bt_gl_surfaces_draw(painter->surfaces, &pass);

    gsize count = (gsize)tile.width * tile.height;
    g_autofree guint32 *pixels = g_new(guint32, count);
    glReadPixels(0, 0, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    for (gsize i = 0; i < count; i++) {
        float depth;
        memcpy(&depth, &(guint32){GUINT32_FROM_LE(pixels[i])}, sizeof depth);
        depths = bt_interval_add(depths, depth);
    }
    return depths;
}

void bt_gl_painter_prepare(BtGlPainter *painter, const BtFrame *frame)
{
    painter->prepared = NULL;
    g_auto(BtFramePass) pass = {0};
    BtInterval depths = frame->depths ? *frame->depths : (BtInterval){0};
    if (frame->display.channel == BT_CHANNEL_DEPTH && !frame->depths)
        depths = bt_gl_painter_measure(painter, frame);
    if (!pass_init(&pass, painter, frame))
        return;
    pass.depths = depths;

    GLuint target = bound_framebuffer();
    bool quick = frame->coarse && painter->software;
    BtGlFramebuffer *buffer = quick ? &painter->quick : &painter->smooth;
    bt_gl_framebuffer_bind(buffer, pass.frustum.region.width, pass.frustum.region.height, quick ? 0 : SAMPLES,
                           frame->deep);
    glDisable(GL_DEPTH_TEST);
    paint_background(painter, &pass);

    glEnable(GL_DEPTH_TEST);
    /* The shaders' alpha is only for blending: the picture stays opaque. */
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    bt_gl_surfaces_draw(painter->surfaces, &pass);
    if (bt_frame_pass_is_picture(&pass)) {
        bt_gl_pictures_draw(painter->pictures, &pass);
        bt_line_plot_update(painter->plot, &pass);
        bt_gl_ribbons_draw(painter->ribbons, &pass, painter->plot);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    painter->prepared = buffer;
}

void bt_gl_painter_present(BtGlPainter *painter)
{
    if (painter->prepared)
        bt_gl_framebuffer_resolve(painter->prepared, bound_framebuffer());
}

void bt_gl_painter_paint(BtGlPainter *painter, const BtFrame *frame)
{
    bt_gl_painter_prepare(painter, frame);
    bt_gl_painter_present(painter);
}

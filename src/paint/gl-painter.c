#include "paint/gl-painter.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "image/srgb.h"
#include "paint/gl-framebuffer.h"
#include "paint/gl-lines.h"
#include "paint/gl-pictures.h"
#include "paint/gl-program.h"
#include "paint/gl-surfaces.h"
#include "paint/relief-blocks.h"
#include "shade/sky.h"

#define SAMPLES 4
/* In triangles. The window waits while they are made. */
#define MOST_LIVE_RELIEF 100000

struct BtGlPainter {
    BtStage *stage; /* of the last scene */
    BtMeshCache *meshes;
    BtReliefBlocks *reliefs;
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
    painter->reliefs = bt_relief_blocks_new();
    painter->software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
    glGenVertexArrays(1, &painter->sky_array);
    painter->sky_program = bt_gl_program_new("gradient", "", error);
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
    bt_relief_blocks_free(painter->reliefs);
    g_clear_pointer(&painter->stage, bt_stage_unref);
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

static void clear_to(BtVec3 color)
{
    glClearColor((float)color.x, (float)color.y, (float)color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void paint_background(const BtGlPainter *painter, const BtGlPass *pass)
{
    const BtGlFrame *frame = pass->frame;
    const BtRenderSettings *settings = &frame->scene->render;
    if (frame->matte || !bt_gl_pass_is_lit(pass)) {
        clear_to(bt_vec3_scale(bt_vec3(1, 1, 1), frame->matte ? *frame->matte : 0));
        return;
    }
    clear_to(encoded_background(frame->scene));
    glBindVertexArray(painter->sky_array);
    if (bt_sky_shows_environment(pass->stage) ||
        (!frame->theme && !bt_vec3_equal(settings->background, settings->background_top))) {
        bt_gl_surfaces_draw_backdrop(painter->surfaces, pass);
    } else if (frame->theme) {
        BtRegion tile = pass->frustum.region;
        glUseProgram(painter->sky_program);
        bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "top"), sky_at_row(frame, tile.y));
        bt_gl_uniform_vec3(glGetUniformLocation(painter->sky_program, "bottom"),
                           sky_at_row(frame, tile.y + tile.height));
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

const BtStage *bt_gl_painter_stage(BtGlPainter *painter, const BtScene *scene)
{
    if (!painter->stage || painter->stage->scene != scene) {
        g_autoptr(BtStage) previous = painter->stage;
        painter->stage = bt_stage_new(scene, previous);
    }
    return painter->stage;
}

static int relief_budget(const BtGlFrame *frame)
{
    int budget = bt_relief_budget(frame->coarse ? 0 : frame->projection.width, frame->projection.height);
    return frame->theme ? MIN(budget, MOST_LIVE_RELIEF) : budget;
}

/* False if the frame has no pixels. */
static bool pass_init(BtGlPass *pass, BtGlPainter *painter, const BtGlFrame *frame)
{
    BtFrustum whole = bt_frustum_new_whole(&frame->projection);
    *pass = (BtGlPass){
        .frame = frame,
        .stage = bt_gl_painter_stage(painter, frame->scene),
        .theme = frame->theme ? frame->theme : contrasting_theme(frame->scene),
        .frustum = frame->tile.width > 0 ? bt_frustum_new(&frame->projection, frame->tile, 0) : whole,
    };
    if (pass->frustum.region.width <= 0 || pass->frustum.region.height <= 0)
        return false;
    bt_mesh_cache_set_density(painter->meshes, frame->display.density);
    /* An averaged normal needs all the triangles round its vertex, whichever tile they are in. */
    GPtrArray *blocks = bt_mesh_cache_update(
        painter->meshes, frame->scene, frame->display.averaged ? &whole : &pass->frustum, frame->coarse);
    bt_relief_blocks_swap_in(painter->reliefs, pass->stage, relief_budget(frame), blocks);
    pass->blocks = blocks;
    pass->planes = bt_seen_planes(frame->scene, &frame->projection);
    pass->range = bt_depth_range(&pass->frustum, blocks, pass->planes);
    glViewport(0, 0, pass->frustum.region.width, pass->frustum.region.height);
    glDepthFunc(GL_LEQUAL);
    return true;
}

static void pass_clear(BtGlPass *pass)
{
    if (!pass->blocks)
        return;
    g_ptr_array_unref((GPtrArray *)pass->blocks);
    g_array_unref((GArray *)pass->planes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtGlPass, pass_clear)

static GLuint bound_framebuffer(void)
{
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    return (GLuint)target;
}

BtInterval bt_gl_painter_measure(BtGlPainter *painter, const BtGlFrame *frame)
{
    BtInterval depths = {INFINITY, -INFINITY};
    g_auto(BtGlPass) pass = {0};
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
        depths = (BtInterval){fmin(depths.min, depth), fmax(depths.max, depth)};
    }
    return depths;
}

void bt_gl_painter_paint(BtGlPainter *painter, const BtGlFrame *frame)
{
    g_auto(BtGlPass) pass = {0};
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
    if (bt_gl_pass_is_lit(&pass)) {
        bt_gl_pictures_draw(painter->pictures, &pass);
        bt_gl_lines_draw(painter->lines, &pass);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    bt_gl_framebuffer_resolve(buffer, target);
}

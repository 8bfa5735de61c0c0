/* The `preview` engine: the viewport's OpenGL painter with no display, grid or handles. The calling thread
 * must have no OpenGL context current; other threads may. */
#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "output/engine.h"
#include "paint/gl-offscreen.h"

#define TILE_SIDE 1024

typedef struct {
    BtRenderer renderer;
    BtGlOffscreen *offscreen;
    BtDisplayList *lines;
    BtFrame frame;
    BtInterval depths;
} PreviewRenderer;

static bool check_lights(const BtScene *scene, GError **error)
{
    int count = 0;
    for (int i = 0; i < scene->n_lights; i++)
        count += scene->lights[i].kind != BT_LIGHT_AMBIENT;
    return count <= BT_GL_MAX_LIGHTS ||
           bt_fail(
               error,
               _("the preview shows at most %d point and directional lights, not %d; use the “trace” engine"),
               BT_GL_MAX_LIGHTS, count);
}

/* The tiles are those of the whole picture, so that a crop has exactly its pixels. */
static BtRegion tile_at(const BtRenderJob *job, int x, int y)
{
    x -= x % TILE_SIDE;
    y -= y % TILE_SIDE;
    return (BtRegion){x, y, MIN(TILE_SIDE, job->width - x), MIN(TILE_SIDE, job->height - y)};
}

static void measure_depths(PreviewRenderer *self)
{
    const BtRenderJob *job = self->renderer.job;
    self->depths = (BtInterval){INFINITY, -INFINITY};
    for (int y = 0; y < job->height; y += TILE_SIDE) {
        for (int x = 0; x < job->width && !g_cancellable_is_cancelled(self->renderer.cancellable);
             x += TILE_SIDE) {
            self->frame.tile = tile_at(job, x, y);
            BtInterval own = bt_gl_painter_measure(bt_gl_offscreen_painter(self->offscreen), &self->frame);
            self->depths = bt_interval_union(self->depths, own);
        }
    }
}

static void clear(BtRenderer *renderer)
{
    PreviewRenderer *self = (PreviewRenderer *)renderer;
    g_clear_pointer(&self->offscreen, bt_gl_offscreen_free);
    g_clear_pointer(&self->lines, bt_display_list_free);
}

static bool prepare(BtRenderer *renderer, GError **error)
{
    PreviewRenderer *self = (PreviewRenderer *)renderer;
    const BtRenderJob *job = renderer->job;
    if (!check_lights(renderer->scene, error))
        return false;
    if (!self->offscreen)
        self->offscreen = bt_gl_offscreen_new(BT_GL_DESKTOP, NULL) ?: bt_gl_offscreen_new(BT_GL_ES, error);
    if (!self->offscreen)
        return false;
    self->frame = bt_renderer_frame(renderer, &self->lines);
    self->frame.depths = &self->depths;
    renderer->stage = bt_gl_painter_stage(bt_gl_offscreen_painter(self->offscreen), renderer->scene);
    if (job->display.channel == BT_CHANNEL_DEPTH)
        measure_depths(self);
    return true;
}

/* What a pixel lets through is the difference between its looks over white and over black. */
static BtVec4 without_background(BtVec4 on_black, BtVec4 on_white)
{
    double alpha = 1 - (on_white.x - on_black.x + on_white.y - on_black.y + on_white.z - on_black.z) / 3;
    double scale = alpha > 0 ? 1 / alpha : 0;
    return (BtVec4){on_black.x * scale, on_black.y * scale, on_black.z * scale, alpha};
}

static bool render_tile(PreviewRenderer *self, BtRegion part, BtImage *strip, GError **error)
{
    static const double black = 0, white = 1;
    BtFrame frame = self->frame;
    frame.matte = strip->format.alpha ? &black : NULL;
    g_autoptr(BtImage) tile = bt_gl_offscreen_paint(self->offscreen, &frame, error);
    frame.matte = &white;
    g_autoptr(BtImage) on_white =
        tile && strip->format.alpha ? bt_gl_offscreen_paint(self->offscreen, &frame, error) : NULL;
    if (!tile || (strip->format.alpha && !on_white))
        return false;

    int left = MAX(part.x, frame.tile.x), right = MIN(part.x + part.width, frame.tile.x + frame.tile.width);
    for (int y = part.y; y < part.y + part.height; y++) {
        bool alike = bt_pixel_size(tile->format) == bt_pixel_size(strip->format);
        if (alike)
            memcpy(bt_image_pixel(strip, left - part.x, y - part.y),
                   bt_image_pixel(tile, left - frame.tile.x, y - frame.tile.y),
                   (right - left) * bt_pixel_size(strip->format));
        for (int x = left; x < right && !alike; x++) {
            BtVec4 value = bt_image_get(tile, x - frame.tile.x, y - frame.tile.y);
            if (on_white)
                value = without_background(value, bt_image_get(on_white, x - frame.tile.x, y - frame.tile.y));
            bt_image_set(strip, x - part.x, y - part.y, value);
        }
    }
    self->renderer.progress->pixels_done += (right - left) * part.height;
    return true;
}

static bool render(BtRenderer *renderer, BtRegion part, BtImage *strip, GError **error)
{
    PreviewRenderer *self = (PreviewRenderer *)renderer;
    for (int x = part.x - part.x % TILE_SIDE; x < part.x + part.width; x += TILE_SIDE) {
        self->frame.tile = tile_at(renderer->job, x, part.y);
        if (g_cancellable_set_error_if_cancelled(renderer->cancellable, error) ||
            !render_tile(self, part, strip, error))
            return false;
    }
    return true;
}

const BtEngineClass bt_preview_engine = {sizeof(PreviewRenderer), TILE_SIDE, prepare, render, clear};

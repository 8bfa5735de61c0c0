/* The `zbuffer` and `painter` engines. */
#include "output/engine.h"

#include "output/soft-picture.h"

#define STRIP_ROWS (16 * BT_BAND_ROWS)

typedef struct {
    BtRenderer renderer;
    BtSoftPainter *painter;
    BtDisplayList *lines;
} SoftRenderer;

static bool prepare(BtRenderer *renderer, GError **error)
{
    SoftRenderer *self = (SoftRenderer *)renderer;
    self->painter = self->painter ?: bt_soft_painter_new();
    BtFrame frame = bt_renderer_frame(renderer, &self->lines);
    renderer->stats.threads = bt_renderer_threads(renderer);
    renderer->stage =
        bt_soft_painter_prepare(self->painter, &frame, renderer->job->engine == BT_ENGINE_PAINTER);
    return !g_cancellable_set_error_if_cancelled(renderer->cancellable, error);
}

static bool render(BtRenderer *renderer, BtRegion part, BtImage *strip, GError **error)
{
    bt_soft_picture(((SoftRenderer *)renderer)->painter, renderer->job->samples, part, strip,
                    renderer->stats.threads, renderer->cancellable);
    renderer->progress->pixels_done += (gint64)part.width * part.height;
    return !g_cancellable_set_error_if_cancelled(renderer->cancellable, error);
}

static void clear(BtRenderer *renderer)
{
    SoftRenderer *self = (SoftRenderer *)renderer;
    g_clear_pointer(&self->painter, bt_soft_painter_free);
    g_clear_pointer(&self->lines, bt_display_list_free);
}

const BtEngineClass bt_soft_engine = {sizeof(SoftRenderer), STRIP_ROWS, prepare, render, clear};

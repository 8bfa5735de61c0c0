/* The `trace` engine. */
#include "output/engine.h"
#include "trace/pass.h"

typedef struct {
    BtRenderer renderer;
    BtWorld *world;
    BtShot shot;
} TraceRenderer;

static bool prepare(BtRenderer *renderer, GError **error)
{
    TraceRenderer *self = (TraceRenderer *)renderer;
    const BtRenderJob *job = renderer->job;
    int threads = renderer->stats.threads = bt_renderer_threads(renderer);
    g_autoptr(BtWorld) previous = self->world;
    self->world = bt_world_new(renderer->scene, previous, bt_relief_budget(job->width, job->height), threads,
                               renderer->cancellable);
    if (self->world) {
        renderer->stage = self->world->stage;
        renderer->stats.patches = self->world->n_patches;
        self->shot = (BtShot){self->world,
                              renderer->projection,
                              job->samples,
                              job->display.channel,
                              .transparent = job->format.alpha,
                              .gauge = job->display.gauge};
        if (self->shot.channel == BT_CHANNEL_DEPTH)
            self->shot.depths = bt_shot_depths(&self->shot, threads, renderer->cancellable);
    }
    return !g_cancellable_set_error_if_cancelled(renderer->cancellable, error);
}

static bool render(BtRenderer *renderer, BtRegion part, BtImage *strip, GError **error)
{
    BtPass pass = {((TraceRenderer *)renderer)->shot,  part,
                   .last = renderer->job->samples,     .image = strip,
                   .threads = renderer->stats.threads, .pixels_done = &renderer->progress->pixels_done};
    BtTraceCounts counts;
    bt_pass_run(&pass, &counts, renderer->cancellable);
    renderer->stats.rays += counts.rays;
    return !g_cancellable_set_error_if_cancelled(renderer->cancellable, error);
}

static void clear(BtRenderer *renderer)
{
    g_clear_pointer(&((TraceRenderer *)renderer)->world, bt_world_free);
}

const BtEngineClass bt_trace_engine = {sizeof(TraceRenderer), 8 * BT_TILE_SIDE, prepare, render, clear};

#include "trace/pass.h"

#include <stdatomic.h>

#include "geom/srgb.h"
#include "trace/channels.h"
#include "trace/tasks.h"

typedef struct {
    const BtPass *pass;
    BtSrgbTable srgb;
    _Atomic guint64 rays, doubled;
} Run;

/* Tiles lie on the whole picture's grid, as a pixel's rounding depends on the others in its tile. */
static int tiles_along(int first, int count)
{
    return (first + count - 1) / BT_TILE_SIDE - first / BT_TILE_SIDE + 1;
}

int bt_pass_count_tiles(BtRegion region)
{
    return tiles_along(region.x, region.width) * tiles_along(region.y, region.height);
}

static void list_tile(const BtShot *shot, BtRegion region, int index, BtPixels *pixels)
{
    int columns = tiles_along(region.x, region.width);
    int x = (region.x / BT_TILE_SIDE + index % columns) * BT_TILE_SIDE,
        y = (region.y / BT_TILE_SIDE + index / columns) * BT_TILE_SIDE;
    bt_pixels_init(pixels, (BtRegion){x, y, MIN(BT_TILE_SIDE, (int)shot->projection.width - x),
                                      MIN(BT_TILE_SIDE, (int)shot->projection.height - y)});
}

/* Returns how many of the pixels are in the region. */
static int develop(const Run *run, const BtPixels *pixels, const BtSamples *sums)
{
    const BtPass *pass = run->pass;
    const BtSrgbTable *srgb = bt_channel_is_data(pass->shot.channel) ? NULL : &run->srgb;
    BtRegion region = pass->region;
    BtImage image = pass->image ? *pass->image : (BtImage){0};
    int count = 0;
    for (int i = 0; i < pixels->count; i++) {
        int x = (int)pixels->x[i] - region.x, y = (int)pixels->y[i] - region.y;
        if (x < 0 || y < 0 || x >= region.width || y >= region.height)
            continue;
        count++;
        /* Dividing by the sum of the alphas takes the mean, and undoes their part in the colours. */
        float alpha = sums->channels[3][i], share = alpha > 0 ? 1 / alpha : 0;
        if (image.pixels)
            bt_image_develop(&image, x, y,
                             bt_vec3(sums->channels[0][i] * share, sums->channels[1][i] * share,
                                     sums->channels[2][i] * share),
                             (double)alpha / pass->last, srgb);
    }
    return count;
}

static void trace_tiles(BtTasks *tasks, gpointer data)
{
    Run *run = data;
    const BtPass *pass = run->pass;
    g_autoptr(BtTracer) tracer = bt_tracer_new(&pass->shot, tasks->cancellable);
    BtPixels pixels = {0};
    for (int index; bt_tasks_take(tasks, &index);) {
        list_tile(&pass->shot, pass->region, index, &pixels);
        BtSamples own = {0}, *sums = pass->tiles ? &pass->tiles[index] : &own;
        for (int sample = pass->first; sample < pass->last; sample++)
            if (!bt_tracer_add_sample(tracer, &pixels, sample, sums))
                return;
        int n_pixels = develop(run, &pixels, sums);
        if (pass->pixels_done)
            *pass->pixels_done += n_pixels;
    }
    run->rays += bt_tracer_counts(tracer).rays;
    run->doubled += bt_tracer_counts(tracer).doubled;
}

bool bt_pass_run(const BtPass *pass, BtTraceCounts *counts, GCancellable *cancellable)
{
    g_assert(pass->tiles || pass->first == 0);
    Run run = {.pass = pass};
    bt_srgb_table_init(&run.srgb);
    BtTasks tasks = {bt_pass_count_tiles(pass->region), cancellable};
    bool finished = bt_tasks_run(&tasks, pass->threads, trace_tiles, &run);
    if (counts)
        *counts = (BtTraceCounts){run.rays, run.doubled};
    return finished;
}

typedef struct {
    const BtShot *shot;
    BtRegion whole;
    GMutex lock;
    BtInterval depths;
} Survey;

static void measure_tiles(BtTasks *tasks, gpointer data)
{
    Survey *survey = data;
    BtPixels pixels;
    BtInterval depths = {INFINITY, -INFINITY};
    for (int index; bt_tasks_take(tasks, &index);) {
        list_tile(survey->shot, survey->whole, index, &pixels);
        bt_shot_measure(survey->shot, &pixels, &depths);
    }
    g_mutex_lock(&survey->lock);
    survey->depths = bt_interval_union(survey->depths, depths);
    g_mutex_unlock(&survey->lock);
}

BtInterval bt_shot_depths(const BtShot *shot, int threads, GCancellable *cancellable)
{
    Survey survey = {shot,
                     {0, 0, (int)shot->projection.width, (int)shot->projection.height},
                     .depths = {INFINITY, -INFINITY}};
    g_mutex_init(&survey.lock);
    bt_tasks_run(&(BtTasks){bt_pass_count_tiles(survey.whole), cancellable}, threads, measure_tiles, &survey);
    g_mutex_clear(&survey.lock);
    return survey.depths;
}

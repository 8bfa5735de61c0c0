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

static BtRegion tile_at(const BtShot *shot, BtRegion region, int index)
{
    int columns = tiles_along(region.x, region.width);
    int x = (region.x / BT_TILE_SIDE + index % columns) * BT_TILE_SIDE,
        y = (region.y / BT_TILE_SIDE + index / columns) * BT_TILE_SIDE;
    return (BtRegion){x, y, MIN(BT_TILE_SIDE, (int)shot->projection.width - x),
                      MIN(BT_TILE_SIDE, (int)shot->projection.height - y)};
}

/* Dividing by the sum of the alphas takes the mean, and undoes their part in the colours. */
static void develop_any(const Run *run, const BtPixels *pixels, const BtSamples *sums)
{
    const BtPass *pass = run->pass;
    for (int i = 0; i < pixels->count; i++) {
        int x = (int)pixels->x[i] - pass->region.x, y = (int)pixels->y[i] - pass->region.y;
        float alpha = sums->channels[3][i], share = alpha > 0 ? 1 / alpha : 0;
        if (x >= 0 && y >= 0 && x < pass->region.width && y < pass->region.height)
            bt_image_develop(pass->image, x, y,
                             bt_vec3(sums->channels[0][i] * share, sums->channels[1][i] * share,
                                     sums->channels[2][i] * share),
                             (double)alpha / pass->last,
                             bt_channel_is_data(pass->shot.channel) ? NULL : &run->srgb);
    }
}

/* The same for a whole tile of 8-bit colours, whose pixels come in rows of four. */
static void develop_bytes(const Run *run, const BtPixels *pixels, const BtSamples *sums)
{
    const BtPass *pass = run->pass;
    for (int first = 0; first < BT_TILE_PIXELS; first += BT_LANES) {
        guint8 *bytes = bt_image_pixel(pass->image, (int)pixels->x[first] - pass->region.x,
                                       (int)pixels->y[first] - pass->region.y);
        BtLanes share = 1 / bt_lanes_load(sums->channels[3] + first);
#pragma GCC unroll 3
        for (int channel = 0; channel < 3; channel++) {
            BtLanes values = bt_lanes_min(
                bt_lanes_max(bt_lanes_load(sums->channels[channel] + first) * share, bt_lanes_all(0)),
                bt_lanes_all(1));
            BtLaneMask steps = __builtin_convertvector(values * BT_SRGB_STEPS, BtLaneMask);
#pragma GCC unroll 4
            for (int lane = 0; lane < BT_LANES; lane++)
                bytes[3 * lane + channel] = bt_srgb_table_step(&run->srgb, steps[lane], values[lane]);
        }
    }
}

static void develop(const Run *run, BtRegion tile, const BtPixels *pixels, const BtSamples *sums)
{
    const BtPass *pass = run->pass;
    BtRegion region = pass->region;
    int n_shown = (MIN(tile.x + tile.width, region.x + region.width) - MAX(tile.x, region.x)) *
                  (MIN(tile.y + tile.height, region.y + region.height) - MAX(tile.y, region.y));
    if (pass->pixels_done)
        *pass->pixels_done += n_shown;
    if (!pass->image)
        return;
    if (n_shown == BT_TILE_PIXELS && bt_pixel_size(pass->image->format) == 3 &&
        !bt_channel_is_data(pass->shot.channel))
        develop_bytes(run, pixels, sums);
    else
        develop_any(run, pixels, sums);
}

static void trace_tiles(BtTasks *tasks, gpointer data)
{
    Run *run = data;
    const BtPass *pass = run->pass;
    g_autoptr(BtTracer) tracer = bt_tracer_new(&pass->shot, tasks->cancellable);
    BtPixels pixels = {0};
    for (int index; bt_tasks_take(tasks, &index);) {
        BtRegion tile = tile_at(&pass->shot, pass->region, index);
        bt_pixels_init(&pixels, tile);
        BtSamples own, *sums = pass->tiles ? &pass->tiles[index] : &own;
        g_assert(pass->first < pass->last);
        for (int sample = pass->first; sample < pass->last; sample++)
            if (!bt_tracer_add_sample(tracer, &pixels, sample, sums))
                return;
        develop(run, tile, &pixels, sums);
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
        bt_pixels_init(&pixels, tile_at(survey->shot, survey->whole, index));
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

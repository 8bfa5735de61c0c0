#include "trace/pass.h"

#include <stdatomic.h>

#include "geom/srgb.h"
#include "trace/tasks.h"

typedef struct {
    const BtPass *pass;
    BtSrgbTable srgb;
    _Atomic guint64 rays;
} Run;

static int tiles_along(int pixels)
{
    return (pixels + BT_TILE_SIDE - 1) / BT_TILE_SIDE;
}

int bt_pass_count_tiles(BtRegion region)
{
    return tiles_along(region.width) * tiles_along(region.height);
}

static BtRegion tile_at(BtRegion region, int index)
{
    int x = index % tiles_along(region.width) * BT_TILE_SIDE,
        y = index / tiles_along(region.width) * BT_TILE_SIDE;
    return (BtRegion){region.x + x, region.y + y, MIN(BT_TILE_SIDE, region.width - x),
                      MIN(BT_TILE_SIDE, region.height - y)};
}

static void develop_pixel(const Run *run, int x, int y, const float *sums)
{
    const BtPass *pass = run->pass;
    /* Dividing by the sum of the alphas takes the mean, and undoes their part in the colours. */
    float share = sums[3] > 0 ? 1 / sums[3] : 0;
    bt_image_develop(pass->image, x, y, bt_vec3(sums[0] * share, sums[1] * share, sums[2] * share),
                     (double)sums[3] / pass->last,
                     bt_channel_is_data(pass->shot.channel) ? NULL : &run->srgb);
}

static void develop(const Run *run, BtRegion tile, const float *sums)
{
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++, sums += 4)
            develop_pixel(run, x - run->pass->region.x, y - run->pass->region.y, sums);
}

static void trace_tiles(BtTasks *tasks, gpointer data)
{
    Run *run = data;
    const BtPass *pass = run->pass;
    g_autoptr(BtTracer) tracer = bt_tracer_new(&pass->shot, tasks->cancellable);
    for (int index; bt_tasks_take(tasks, &index);) {
        BtRegion tile = tile_at(pass->region, index);
        BtTileSums own = {0}, *light = pass->tiles ? &pass->tiles[index] : &own;
        for (int sample = pass->first; sample < pass->last; sample++)
            if (!bt_tracer_add_sample(tracer, tile, sample, light->sums))
                return;
        if (pass->image)
            develop(run, tile, light->sums);
        if (pass->pixels_done)
            *pass->pixels_done += tile.width * tile.height;
    }
    run->rays += bt_tracer_rays(tracer);
}

bool bt_pass_run(const BtPass *pass, guint64 *rays, GCancellable *cancellable)
{
    g_assert(pass->tiles || pass->first == 0);
    Run run = {.pass = pass};
    bt_srgb_table_init(&run.srgb);
    BtTasks tasks = {bt_pass_count_tiles(pass->region), cancellable};
    bool finished = bt_tasks_run(&tasks, pass->threads, trace_tiles, &run);
    if (rays)
        *rays = run.rays;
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
    g_autoptr(BtTracer) tracer = bt_tracer_new(survey->shot, NULL);
    BtInterval depths = {INFINITY, -INFINITY};
    for (int index; bt_tasks_take(tasks, &index);)
        bt_tracer_measure(tracer, tile_at(survey->whole, index), &depths);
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

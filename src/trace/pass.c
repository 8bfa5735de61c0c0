#include "trace/pass.h"

#include <stdatomic.h>

#include "image/srgb.h"
#include "trace/tasks.h"

typedef struct {
    const BtPass *pass;
    BtSrgbTable srgb;
    gint tiles_done; /* atomic */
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

static void develop(const Run *run, BtRegion tile, const float *sums)
{
    const BtPass *pass = run->pass;
    float share = 1.0f / (float)pass->last;
    for (int row = 0; row < tile.height; row++) {
        guint8 *bytes = bt_image_pixel(pass->image, tile.x - pass->region.x, tile.y - pass->region.y + row);
        for (int i = 0; i < 3 * tile.width; i++)
            bytes[i] = bt_srgb_table_encode(&run->srgb, *sums++ * share);
    }
}

static void trace_tiles(BtTasks *tasks, gpointer data)
{
    Run *run = data;
    const BtPass *pass = run->pass;
    g_autoptr(BtTracer) tracer =
        bt_tracer_new(pass->world, &pass->projection, pass->n_samples, tasks->cancellable);
    for (int index; bt_tasks_take(tasks, &index);) {
        BtRegion tile = tile_at(pass->region, index);
        BtTileSums own = {0}, *light = pass->tiles ? &pass->tiles[index] : &own;
        for (int sample = pass->first; sample < pass->last; sample++)
            if (!bt_tracer_add_sample(tracer, tile, sample, light->sums))
                return;
        if (pass->image)
            develop(run, tile, light->sums);
        if (pass->thousandths) {
            gint64 done = g_atomic_int_add(&run->tiles_done, 1);
            g_atomic_int_add(pass->thousandths,
                             (int)((done + 1) * 1000 / tasks->count - done * 1000 / tasks->count));
        }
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

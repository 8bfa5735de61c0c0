/* The rays of one bounce that wait to be traced, packed into rows of numbers. */
#pragma once

#include "trace/wide/contact.h"

/* So many are traced at once. Each may send two more. */
#define BT_BATCH (2 * BT_TILE_PIXELS)
/* Rows that were a power of two apart would share their places in the cache. */
#define BT_WAVE_STRIDE (2 * BT_BATCH + 16)

typedef struct {
    int count;
    BtReal origin[3 * BT_WAVE_STRIDE], direction[3 * BT_WAVE_STRIDE], weight[3 * BT_WAVE_STRIDE];
    BtReal start[BT_WAVE_STRIDE], width[BT_WAVE_STRIDE], spread[BT_WAVE_STRIDE], pixel[BT_WAVE_STRIDE];
} BtWave;

/* Free it with g_free(). Even its empty lanes name a pixel. */
static inline BtWave *bt_wave_new(void)
{
    BtWave *wave = g_new(BtWave, 1);
    wave->count = 0;
    memset(wave->pixel, 0, sizeof wave->pixel);
    return wave;
}

BT_INLINE void bt_wave_add(BtWave *wave, const BtOffshoots *offshoots)
{
    unsigned lanes = bt_mask_bits(offshoots->live);
    if (!lanes)
        return;
    BtPacker packer = bt_packer(lanes);
    int end = wave->count;
    bt_vecs_pack(wave->origin + end, BT_WAVE_STRIDE, packer, offshoots->rays.origin);
    bt_vecs_pack(wave->direction + end, BT_WAVE_STRIDE, packer, offshoots->rays.direction);
    bt_vecs_pack(wave->weight + end, BT_WAVE_STRIDE, packer, offshoots->paths.weight);
    bt_pack(wave->start + end, packer, offshoots->rays.start);
    bt_pack(wave->width + end, packer, offshoots->paths.width);
    bt_pack(wave->spread + end, packer, offshoots->paths.spread);
    bt_pack(wave->pixel + end, packer, offshoots->paths.pixel);
    wave->count = end + packer.count;
}

/* Marks the lanes past the last of `count` as empty. */
BT_INLINE BtReals bt_far_for_first(int count)
{
    return bt_pick(bt_less(bt_reals_lane_numbers(), bt_reals(count)), bt_reals(INFINITY),
                   bt_reals(-INFINITY));
}

BT_INLINE void bt_wave_get(const BtWave *wave, int first, BtRays *rays, BtPaths *paths)
{
    *rays = (BtRays){bt_vecs_load(wave->origin + first, BT_WAVE_STRIDE),
                     bt_vecs_load(wave->direction + first, BT_WAVE_STRIDE),
                     bt_far_for_first(wave->count - first), bt_reals_load(wave->start + first)};
    *paths = (BtPaths){bt_vecs_load(wave->weight + first, BT_WAVE_STRIDE), bt_reals_load(wave->width + first),
                       bt_reals_load(wave->spread + first), bt_reals_load(wave->pixel + first)};
}

/* Traces samples for every pixel of a picture, tile by tile, on several threads. */
#pragma once

#include "trace/tracer.h"

/* The light that a picture's pixels have gathered, kept from one pass to the next. */
typedef struct {
    float sums[3 * BT_TILE_SIDE * BT_TILE_SIDE];
} BtTileSums;

typedef struct {
    const BtWorld *world;
    BtProjection projection;
    BtRegion region;
    int n_samples;     /* of the finished picture */
    int first, last;   /* this pass adds the samples from `first` up to but not including `last` */
    BtTileSums *tiles; /* bt_pass_count_tiles() of them, zero at first; NULL for a single pass */
    BtImage *image;    /* of the region's size, gets the picture so far; may be NULL */
    int threads;
    gint *thousandths; /* atomic, counts up from 0 as the pass goes on; may be NULL */
} BtPass;

int bt_pass_count_tiles(BtRegion region);

/* The pixels are the same however the samples are divided into passes. Sets `rays`, unless it is NULL, to the
 * number traced. False if cancelled. */
bool bt_pass_run(const BtPass *pass, guint64 *rays, GCancellable *cancellable);

/* Traces samples for every pixel of a picture, tile by tile, on several threads. */
#pragma once

#include "trace/tracer.h"

typedef struct {
    BtShot shot;
    BtRegion region;
    int first, last;  /* this pass adds the samples from `first` up to but not including `last` */
    BtSamples *tiles; /* the sums so far: bt_pass_count_tiles() of them; NULL for a single pass */
    BtImage *image;   /* of the region's size, gets the picture so far; may be NULL */
    int threads;
    _Atomic gint64 *pixels_done; /* counts up as the pass goes on; may be NULL */
} BtPass;

int bt_pass_count_tiles(BtRegion region);

/* The pixels are the same however the picture is divided into regions, and its samples into passes. Sets
 * `counts` unless it is NULL. False if cancelled. */
bool bt_pass_run(const BtPass *pass, BtTraceCounts *counts, GCancellable *cancellable);

/* The least and greatest depth that the whole picture sees through its pixels' centres. */
BtInterval bt_shot_depths(const BtShot *shot, int threads, GCancellable *cancellable);

/* Takes samples of a tile's pixels: in floats where those are enough, and else in doubles. One for each
 * thread. */
#pragma once

#include "image/image.h"
#include "trace/follower.h"

typedef struct BtTracer BtTracer;

/* It borrows its arguments; `cancellable` may be NULL. */
BtTracer *bt_tracer_new(const BtShot *shot, GCancellable *cancellable);
void bt_tracer_free(BtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTracer, bt_tracer_free)

/* Lists the pixels of a rectangle no larger than a tile, in blocks of 4×4. */
void bt_pixels_init(BtPixels *pixels, BtRegion tile);

/* Adds one sample of each pixel to `sums`, which the first sample starts. What they get depends on nothing
 * but the pixels and `sample`. False if cancelled. */
bool bt_tracer_add_sample(BtTracer *tracer, const BtPixels *pixels, int sample, BtSamples *sums);

typedef struct {
    guint64 rays;    /* shadow rays included */
    guint64 doubled; /* samples that were taken in doubles */
} BtTraceCounts;

BtTraceCounts bt_tracer_counts(const BtTracer *tracer);

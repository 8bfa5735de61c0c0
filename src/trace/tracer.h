/* Follows the paths of one tile's pixels through a world, a batch of rays at a time. One for each thread. */
#pragma once

#include "image/image.h"
#include "shade/projection.h"
#include "trace/world.h"

#define BT_TILE_SIDE 16

typedef struct BtTracer BtTracer;

/* For a picture of `n_samples` samples a pixel. It borrows its arguments; `cancellable` may be NULL. */
BtTracer *bt_tracer_new(const BtWorld *world, const BtProjection *projection, int n_samples,
                        GCancellable *cancellable);
void bt_tracer_free(BtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTracer, bt_tracer_free)

/* Adds one sample's red, green and blue to `sums` for each pixel of `tile`, row by row. What a pixel gets
 * depends on nothing but its place in the picture and `sample`. False if cancelled. */
bool bt_tracer_add_sample(BtTracer *tracer, BtRegion tile, int sample, float *sums);

/* How many rays it has traced, shadow rays included. */
guint64 bt_tracer_rays(const BtTracer *tracer);

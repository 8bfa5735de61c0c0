/* Follows the paths of one tile's pixels through a world, a batch of rays at a time. One for each thread. */
#pragma once

#include "image/image.h"
#include "shade/projection.h"
#include "trace/world.h"

#define BT_TILE_SIDE 16

/* What picture to take. */
typedef struct {
    const BtWorld *world;
    BtProjection projection;
    int n_samples; /* of the finished picture */
    BtChannel channel;
    BtInterval depths; /* those that the depth channel shows as white and as black */
    bool transparent;  /* the background is left out */
    bool draft;        /* see bt_gather() */
    BtGauge gauge;
} BtShot;

typedef struct BtTracer BtTracer;

/* It borrows its arguments; `cancellable` may be NULL. */
BtTracer *bt_tracer_new(const BtShot *shot, GCancellable *cancellable);
void bt_tracer_free(BtTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTracer, bt_tracer_free)

/* Adds one sample's red, green, blue and alpha to `sums` for each pixel of `tile`, row by row. What a pixel
 * gets depends on nothing but its place in the picture and `sample`. False if cancelled. */
bool bt_tracer_add_sample(BtTracer *tracer, BtRegion tile, int sample, float *sums);

/* Widens `depths` to take in what the tile's pixels see through their centres. */
void bt_tracer_measure(BtTracer *tracer, BtRegion tile, BtInterval *depths);

/* How many rays it has traced, shadow rays included. */
guint64 bt_tracer_rays(const BtTracer *tracer);

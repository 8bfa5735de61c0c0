/* Follows the paths of some pixels through a world. There is a class for each kind of vector, all compiled
 * from trace/wide. */
#pragma once

#include "geom/vectors.h"
#include "shade/projection.h"
#include "trace/world.h"

#define BT_TILE_SIDE 32
#define BT_TILE_PIXELS (BT_TILE_SIDE * BT_TILE_SIDE)

typedef struct BtFollower BtFollower;
typedef struct BtFollowerClass BtFollowerClass;

/* What picture to take. */
typedef struct {
    const BtWorld *world;
    BtProjection projection;
    int n_samples; /* of the finished picture */
    BtChannel channel;
    BtInterval depths; /* those that the depth channel shows as white and as black */
    bool transparent;  /* the background is left out */
    bool draft;        /* it has hard shadows and no occlusion, and so no noise */
    BtGauge gauge;
    const BtFollowerClass *follower; /* NULL for the quickest */
} BtShot;

/* Those that follow each other should lie together. */
typedef struct {
    int count;
    float x[BT_TILE_PIXELS], y[BT_TILE_PIXELS]; /* whole numbers */
} BtPixels;

/* Red, green, blue and alpha for each of some BtPixels. */
typedef struct {
    float channels[4][BT_TILE_PIXELS];
} BtSamples;

struct BtFollowerClass {
    /* It borrows its arguments; `cancellable` may be NULL. */
    BtFollower *(*create)(const BtShot *shot, GCancellable *cancellable);
    void (*free)(BtFollower *follower);
    /* Takes one sample of each pixel, and returns the number of rays traced, shadow rays included. Where
     * floats are not enough to be sure of a sample, its alpha is NAN. */
    guint64 (*follow)(BtFollower *follower, const BtPixels *pixels, int sample, BtSamples *samples);
};

/* In doubles: some five times slower, and always sure. */
extern const BtFollowerClass bt_follower_class_exact;
extern const BtFollowerClass bt_follower_class_portable, bt_follower_class_avx2, bt_follower_class_avx512;

/* For vectors that the processor has. */
const BtFollowerClass *bt_follower_class_for(BtVectors vectors);

/* The width that a sample's ray stands for: in model units if the camera is parallel, else at unit depth. */
static inline double bt_shot_cone(const BtShot *shot)
{
    /* However many samples share a pixel, each stands for a quarter of its width. */
    return shot->projection.pixel * fmax(1 / sqrt(shot->n_samples), 0.25);
}

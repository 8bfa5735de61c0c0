#include "trace/tracer.h"

#include "trace/channels.h"

/* Floats cannot aim between narrower pixels: this is in radians, or for a parallel camera a part of the
 * world. */
#define FINEST_PIXEL 3e-6
/* Squares and products of lengths must fit a float. */
#define SMALLEST_WORLD 1e-9
#define LARGEST_WORLD 1e9

struct BtTracer {
    const BtShot *shot;
    GCancellable *cancellable;
    const BtFollowerClass *class;
    BtFollower *follower;
    BtFollower *exact; /* for what that is unsure of; made when first needed */
    BtTraceCounts counts;
    BtPixels unsure;
    BtSamples samples, second_samples;
};

const BtFollowerClass *bt_follower_class_for(BtVectors vectors)
{
    static const BtFollowerClass *const classes[] = {
        [BT_VECTORS_PORTABLE] = &bt_follower_class_portable,
#ifdef __x86_64__
        [BT_VECTORS_AVX2] = &bt_follower_class_avx2,
        [BT_VECTORS_AVX512] = &bt_follower_class_avx512,
#endif
    };
    return classes[vectors];
}

static bool floats_can_serve(const BtShot *shot)
{
    const BtProjection *projection = &shot->projection;
    double radius = shot->world->radius, distance = bt_vec3_distance(shot->world->center, projection->eye);
    return projection->pixel > FINEST_PIXEL * (projection->parallel ? radius : 1) &&
           (radius == 0 || (radius > SMALLEST_WORLD && radius + distance < LARGEST_WORLD));
}

BtTracer *bt_tracer_new(const BtShot *shot, GCancellable *cancellable)
{
    BtTracer *tracer = g_new0(BtTracer, 1);
    tracer->shot = shot;
    tracer->cancellable = cancellable;
    if (shot->channel == BT_CHANNEL_COLOR) {
        tracer->class = floats_can_serve(shot) ? shot->follower ?: bt_follower_class_for(bt_vectors())
                                               : &bt_follower_class_exact;
        tracer->follower = tracer->class->create(shot, cancellable);
    }
    return tracer;
}

void bt_tracer_free(BtTracer *tracer)
{
    if (tracer->follower)
        tracer->class->free(tracer->follower);
    if (tracer->exact)
        bt_follower_class_exact.free(tracer->exact);
    g_free(tracer);
}

BtTraceCounts bt_tracer_counts(const BtTracer *tracer)
{
    return tracer->counts;
}

void bt_pixels_init(BtPixels *pixels, BtRegion tile)
{
    g_assert(tile.width <= BT_TILE_SIDE && tile.height <= BT_TILE_SIDE);
    int count = 0;
    for (int top = 0; top < tile.height; top += 4) {
        for (int left = 0; left < tile.width; left += 4) {
            for (int y = top; y < MIN(top + 4, tile.height); y++) {
                /* What is past the tile's edge is overwritten or not counted. */
                BtLanes xs = (float)(tile.x + left) + (BtLanes){0, 1, 2, 3},
                        ys = bt_lanes_all((float)(tile.y + y));
                memcpy(pixels->x + count, &xs, sizeof xs);
                memcpy(pixels->y + count, &ys, sizeof ys);
                count += MIN(4, tile.width - left);
            }
        }
    }
    pixels->count = count;
}

static void retake_unsure(BtTracer *tracer, const BtPixels *pixels, int sample)
{
    BtPixels *unsure = &tracer->unsure;
    int places[BT_TILE_PIXELS], count = 0;
    for (int i = 0; i < pixels->count; i++) {
        if (G_UNLIKELY(isnan(tracer->samples.channels[3][i]))) {
            unsure->x[count] = pixels->x[i];
            unsure->y[count] = pixels->y[i];
            places[count++] = i;
        }
    }
    if (count == 0)
        return;
    unsure->count = count;
    tracer->exact = tracer->exact ?: bt_follower_class_exact.create(tracer->shot, tracer->cancellable);
    tracer->counts.rays +=
        bt_follower_class_exact.follow(tracer->exact, unsure, sample, &tracer->second_samples);
    tracer->counts.doubled += count;
    for (int channel = 0; channel < 4; channel++)
        for (int i = 0; i < count; i++)
            tracer->samples.channels[channel][places[i]] = tracer->second_samples.channels[channel][i];
}

static void add_samples(BtSamples *restrict sums, const BtSamples *restrict samples)
{
    for (int channel = 0; channel < 4; channel++)
        for (int i = 0; i < BT_TILE_PIXELS; i++)
            sums->channels[channel][i] += samples->channels[channel][i];
}

bool bt_tracer_add_sample(BtTracer *tracer, const BtPixels *pixels, int sample, BtSamples *sums)
{
    if (!tracer->follower) {
        bt_shot_sample_data(tracer->shot, pixels, sample, &tracer->samples);
        tracer->counts.rays += pixels->count;
    } else {
        tracer->counts.rays += tracer->class->follow(tracer->follower, pixels, sample, &tracer->samples);
        if (tracer->class == &bt_follower_class_exact)
            tracer->counts.doubled += pixels->count;
        else
            retake_unsure(tracer, pixels, sample);
    }
    if (sample == 0)
        *sums = tracer->samples;
    else
        add_samples(sums, &tracer->samples);
    return !g_cancellable_is_cancelled(tracer->cancellable);
}

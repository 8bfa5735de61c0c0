/* Takes all the rays of one bounce through the world together, and then all that go on from them. */
#include "geom/srgb.h"
#include "trace/jitter.h"
#include "trace/wide/camera.h"
#include "trace/wide/gather.h"
#include "trace/wide/lighting.h"
#include "trace/wide/wave.h"

#define BATCH_PACKETS (BT_BATCH / BT_WIDTH)
#define TILE_PACKETS (BT_TILE_PIXELS / BT_WIDTH)

/* As a part of the picture's side. */
#define SHADOW_MARGIN 0.08
/* Enough to saturate a pixel from a single one of its samples. */
#define BRIGHTEST (2.0 * BT_MAX_SAMPLES)

/* What is known of a packet's light while its shadow rays wait. */
typedef struct {
    BtGathered gathered;
    BtReals kept;
    BtMask on_surface, on_ground;
} Tally;

struct BtFollower {
    BtShadows shadows;
    BtRays rays[BATCH_PACKETS];
    BtPaths paths[BATCH_PACKETS];
    BtHits hits[BATCH_PACKETS];
    Tally tallies[BATCH_PACKETS];

    /* By pixel: */
    BtVecs light[TILE_PACKETS];
    BtReals heights[TILE_PACKETS]; /* in the picture, from 0 at its bottom */
    BtReals shade[TILE_PACKETS];   /* where the camera sees no surface, the share of light on the ground */
    BtMask covered[TILE_PACKETS];  /* where it sees one */
    guint32 ranks[BT_TILE_PIXELS];

    const BtShot *shot;
    BtSight sight;
    BtSearcher *searcher;
    GCancellable *cancellable;
    bool has_lamps, scatters;
    guint64 n_traced;
    BtWave *waves[BT_MAX_BOUNCES + 1]; /* each made when first needed */
};

static BtFollower *follower_new(const BtShot *shot, GCancellable *cancellable)
{
    const BtWorld *world = shot->world;
    BtFollower *follower = g_aligned_alloc(1, sizeof *follower, sizeof(BtReals));
    memset(follower->waves, 0, sizeof follower->waves);
    memset(follower->hits, 0, sizeof follower->hits);
    follower->shot = shot;
    follower->sight = bt_sight_new(world, &shot->projection);
    follower->searcher = bt_searcher_class.create(&follower->sight);
    follower->cancellable = cancellable;
    follower->has_lamps = bt_sky_has_lamps(world->scene);
    follower->scatters =
        !shot->draft && (follower->has_lamps || world->reach > 0 || world->stage->environment);
    bt_shadows_init(&follower->shadows, &follower->sight, follower->searcher, shot->draft);
    return follower;
}

static void follower_free(BtFollower *follower)
{
    bt_searcher_class.free(follower->searcher);
    for (gsize i = 0; i < G_N_ELEMENTS(follower->waves); i++)
        g_free(follower->waves[i]);
    g_aligned_free(follower);
}

static void gather(BtFollower *follower, BtContacts *contacts, const BtPaths *paths, BtGathered *gathered)
{
    if (follower->scatters)
        for (int lane = 0; lane < BT_WIDTH; lane++)
            contacts->ranks[lane] = follower->ranks[(int)paths->pixel[lane]];
    for (int source = BT_SOURCE_ENVIRONMENT; source < follower->sight.world->scene->n_lights; source++)
        bt_gather_source(&follower->shadows, contacts, source, gathered);
}

/* Sends the shadow rays of one packet, and adds the rays that go on from it to the next wave. */
static void meet(BtFollower *follower, int packet, int bounces, BtReal near)
{
    const BtRays *rays = &follower->rays[packet];
    const BtPaths *paths = &follower->paths[packet];
    const BtHits *hits = &follower->hits[packet];
    Tally *tally = &follower->tallies[packet];
    tally->gathered.color = tally->gathered.unshadowed = bt_vecs_grey(bt_reals(0));
    tally->on_surface = tally->on_ground = bt_mask_none();
    tally->kept = bt_reals(1);

    BtContacts contacts;
    contacts.bounces = bounces;
    if (bt_contacts_init(&contacts, &follower->sight, rays, paths, hits)) {
        BtOffshoots offshoots[2];
        gather(follower, &contacts, paths, &tally->gathered);
        tally->on_surface = contacts.live;
        tally->kept = bt_contacts_branch(&contacts, follower->sight.world, paths, offshoots);
        if (bt_any(offshoots[0].live | offshoots[1].live)) {
            BtWave **next = &follower->waves[bounces + 1];
            *next = *next ?: bt_wave_new();
            bt_wave_add(*next, &offshoots[0]);
            bt_wave_add(*next, &offshoots[1]);
        }
    }
    if (bt_contacts_init_ground(&contacts, &follower->sight, rays, paths, hits, near)) {
        gather(follower, &contacts, paths, &tally->gathered);
        tally->on_ground = contacts.live;
    }
}

/* Adds a packet's light to its pixels, once its shadow rays are back. */
static void settle(BtFollower *follower, int packet, int bounces)
{
    const BtRays *rays = &follower->rays[packet];
    const BtPaths *paths = &follower->paths[packet];
    const Tally *tally = &follower->tallies[packet];
    BtReals distance = follower->hits[packet].distance;
    BtMask live = bt_rays_live(rays), open = live & ~tally->on_surface;
    BtVecs color = bt_vecs_scale(tally->gathered.color, tally->kept), lit = bt_vecs_grey(bt_reals(1));
    if (bt_any(tally->on_ground))
        lit = bt_vecs_pick(tally->on_ground, bt_gathered_share(&tally->gathered), lit);
    if (bounces == 0 && follower->shot->transparent) {
        color = bt_vecs_only(tally->on_surface, color);
        follower->shade[packet] = bt_vecs_sum(lit) / 3;
    } else if (bt_any(open)) {
        BtVecs sky = bt_rays_sky(rays, paths, follower->sight.world->stage, open,
                                 bounces == 0 ? &follower->heights[packet] : NULL);
        color = bt_vecs_pick(open, bt_vecs_mul(lit, sky), color);
    }
    color.x = bt_pick(bt_equal(distance, distance), color.x, distance);

    if (bounces == 0) {
        follower->light[packet] = color;
        follower->covered[packet] = tally->on_surface;
        return;
    }
    if (follower->has_lamps)
        color = bt_vecs_add(color, bt_rays_lamps(rays, &follower->sight, distance));
    color = bt_vecs_mul(color, paths->weight);
    BtWholes pixels = __builtin_convertvector(paths->pixel, BtWholes);
    for (int lane = 0, count = bt_lanes_count(bt_mask_bits(live)); lane < count; lane++) {
        unsigned pixel = pixels[lane];
        BtVecs *light = &follower->light[pixel / BT_WIDTH];
        light->x[pixel % BT_WIDTH] += color.x[lane];
        light->y[pixel % BT_WIDTH] += color.y[lane];
        light->z[pixel % BT_WIDTH] += color.z[lane];
    }
}

/* Traces the `count` rays that are set out, and all that come of them. */
static void trace_batch(BtFollower *follower, int count, int bounces)
{
    int n_packets = (count + BT_WIDTH - 1) / BT_WIDTH;
    BtReal near = bounces == 0 ? bt_camera_near(&follower->shot->projection) : 0;
    bt_searcher_class.intersect(follower->searcher, follower->rays, n_packets, near, follower->hits);
    follower->n_traced += count;
    for (int packet = 0; packet < n_packets; packet++)
        meet(follower, packet, bounces, near);
    bt_shadows_collect(&follower->shadows);
    for (int packet = 0; packet < n_packets; packet++)
        settle(follower, packet, bounces);

    BtWave *wave = bounces < BT_MAX_BOUNCES ? follower->waves[bounces + 1] : NULL;
    for (int first = 0; wave && first < wave->count && !g_cancellable_is_cancelled(follower->cancellable);
         first += BT_BATCH) {
        int n_rays = MIN(wave->count - first, BT_BATCH);
        for (int packet = 0; packet * BT_WIDTH < n_rays; packet++)
            bt_wave_get(wave, first + packet * BT_WIDTH, &follower->rays[packet], &follower->paths[packet]);
        trace_batch(follower, n_rays, bounces + 1);
    }
    if (wave)
        wave->count = 0;
}

typedef float Floats __attribute__((vector_size(BT_WIDTH * sizeof(float)), aligned(sizeof(float))));

BT_INLINE BtReals load_floats(const float *from)
{
    return __builtin_convertvector(*(const Floats *)from, BtReals);
}

BT_INLINE void store_floats(float *to, BtReals a)
{
    *(Floats *)to = __builtin_convertvector(a, Floats);
}

static void aim(BtFollower *follower, const BtPixels *pixels, int sample)
{
    const BtShot *shot = follower->shot;
    double cone = bt_shot_cone(shot);
    for (int first = 0, packet = 0; first < pixels->count; first += BT_WIDTH, packet++) {
        BtReals x = load_floats(pixels->x + first), y = load_floats(pixels->y + first);
        BtReals across = bt_reals(0.5), down = across;
        for (int lane = 0; lane < BT_WIDTH && shot->n_samples > 1; lane++) {
            BtVec2 within = bt_jitter((int)x[lane], (int)y[lane], sample);
            across[lane] = (BtReal)within.x;
            down[lane] = (BtReal)within.y;
        }
        for (int lane = 0; lane < BT_WIDTH && follower->scatters; lane++)
            follower->ranks[first + lane] =
                bt_jitter_rank((int)x[lane], (int)y[lane], sample, shot->n_samples);
        follower->rays[packet] = bt_rays_through(&follower->sight, &shot->projection, x + across, y + down);
        follower->rays[packet].far = bt_far_for_first(pixels->count - first);
        follower->paths[packet] = bt_paths_begin(&shot->projection, cone, first);
        follower->heights[packet] = 1 - (y + down) * (BtReal)(1 / shot->projection.height);
    }
}

/* A shadow on nothing fades out before the picture's edge, which would otherwise show on the page. */
static double inland(double pixel, double side)
{
    return bt_smoothstep(0, SHADOW_MARGIN * side, fmin(pixel, side - 1 - pixel));
}

static BtReals alphas(const BtFollower *follower, const BtPixels *pixels, int packet)
{
    const BtProjection *projection = &follower->shot->projection;
    BtReals alpha = bt_reals(1);
    if (!follower->shot->transparent)
        return alpha;
    /* Other programs lay the shadow over their background in encoded values. */
    BT_EACH_LANE (lane, BT_ALL_LANES & ~bt_mask_bits(follower->covered[packet])) {
        int pixel = packet * BT_WIDTH + (int)lane;
        alpha[lane] = (BtReal)(inland(pixels->x[pixel], projection->width) *
                               inland(pixels->y[pixel], projection->height) *
                               (1 - bt_srgb_encode(follower->shade[packet][lane])));
    }
    return alpha;
}

static void develop(const BtFollower *follower, const BtPixels *pixels, BtSamples *samples)
{
    const BtWorld *world = follower->sight.world;
    const BtRenderSettings *settings = &world->scene->render;
    for (int first = 0, packet = 0; first < pixels->count; first += BT_WIDTH, packet++) {
        BtVecs light = follower->light[packet];
        BtReals sum = bt_vecs_sum(light), least = bt_reals(0), most = bt_reals(BRIGHTEST);
        light = (BtVecs){bt_reals_clamp(light.x, least, most), bt_reals_clamp(light.y, least, most),
                         bt_reals_clamp(light.z, least, most)};
        /* The background's own colours are left alone. */
        BtMask lit = bt_sky_shows_environment(world->stage) ? ~bt_mask_none() : follower->covered[packet];
        light = bt_vecs_pick(lit, bt_vecs_scale(light, bt_reals(settings->gain)), light);
        if (settings->tone != BT_TONE_CLAMP)
            light = bt_vecs_pick(lit, bt_vecs_eased(light), light);
        store_floats(samples->channels[0] + first, light.x);
        store_floats(samples->channels[1] + first, light.y);
        store_floats(samples->channels[2] + first, light.z);
        BtReals alpha = alphas(follower, pixels, packet);
        BtMask is_sure = BT_IS_EXACT ? ~bt_mask_none() : bt_equal(sum, sum);
        store_floats(samples->channels[3] + first, bt_pick(is_sure, alpha, sum));
    }
}

static guint64 follow(BtFollower *follower, const BtPixels *pixels, int sample, BtSamples *samples)
{
    follower->n_traced = follower->shadows.n_traced = 0;
    aim(follower, pixels, sample);
    trace_batch(follower, pixels->count, 0);
    develop(follower, pixels, samples);
    return follower->n_traced + follower->shadows.n_traced;
}

const BtFollowerClass BT_WIDE(bt_follower_class) = {follower_new, follower_free, follow};

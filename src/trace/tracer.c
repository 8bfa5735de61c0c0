#include "trace/tracer.h"

#include "geom/srgb.h"
#include "shade/gauge.h"
#include "shade/sky.h"
#include "trace/branch.h"
#include "trace/gather.h"
#include "trace/jitter.h"

G_STATIC_ASSERT(BT_BATCH == BT_TILE_SIDE * BT_TILE_SIDE);

/* However many samples share a pixel, each stands for this much of its width. */
#define LEAST_CONE 0.25
#define SHADOW_MARGIN 0.08

/* Light is summed in fixed point, where the order of the terms, which depends on the tile, cannot matter. */
#define FIXED_ONE 0x1p28
/* Enough to saturate a pixel from a single one of its samples. */
#define BRIGHTEST (2.0 * BT_MAX_SAMPLES)

/* One sample of a pixel. */
typedef struct {
    guint64 light[3];
    double alpha;
    double inland; /* 0 at the picture's edges, and 1 from a little way in */
    double height; /* in the picture, from 0 at its bottom */
    bool is_plain; /* it shows the background's own colours, which tone mapping leaves alone */
} Sample;

struct BtTracer {
    const BtShot *shot;
    const BtWorld *world;
    GCancellable *cancellable;
    bool has_lamps;
    guint64 rays;

    /* A stack of rays to trace. Batches come off its top, so it grows by at most a batch for each bounce. */
    int n_waiting;
    BtProbe *probes;
    BtPath *paths;

    Sample samples[BT_BATCH];
    BtRayHit hits[BT_BATCH];
    int n_contacts;
    BtContact contacts[BT_BATCH];
};

BtTracer *bt_tracer_new(const BtShot *shot, GCancellable *cancellable)
{
    const BtScene *scene = shot->world->scene;
    BtTracer *tracer = g_new0(BtTracer, 1);
    tracer->shot = shot;
    tracer->world = shot->world;
    tracer->cancellable = cancellable;
    for (int i = 0; i < scene->n_lights; i++)
        tracer->has_lamps |= scene->lights[i].radius > 0;
    gsize capacity = (gsize)BT_BATCH * (scene->render.bounces + 2);
    tracer->probes = g_new(BtProbe, capacity);
    tracer->paths = g_new(BtPath, capacity);
    return tracer;
}

void bt_tracer_free(BtTracer *tracer)
{
    g_free(tracer->probes);
    g_free(tracer->paths);
    g_free(tracer);
}

guint64 bt_tracer_rays(const BtTracer *tracer)
{
    return tracer->rays;
}

static inline guint64 to_fixed(double value)
{
    double limited = MIN(value, BRIGHTEST);
    return (gint64)(MAX(limited, 0) * FIXED_ONE);
}

static inline void add_light(BtTracer *tracer, const BtPath *path, BtVec3 color)
{
    guint64 *light = tracer->samples[path->pixel].light;
    light[0] += to_fixed(path->weight.x * color.x);
    light[1] += to_fixed(path->weight.y * color.y);
    light[2] += to_fixed(path->weight.z * color.z);
}

/* For a ray that hits nothing. `lit` is the share of the light that the ground gets there. */
static void add_sky(BtTracer *tracer, const BtPath *path, BtVec3 direction, BtVec3 lit)
{
    const BtStage *stage = tracer->world->stage;
    Sample *sample = &tracer->samples[path->pixel];
    if (path->bounces > 0) {
        add_light(tracer, path, bt_vec3_mul(lit, bt_sky_along(stage, direction, path->spread)));
    } else if (tracer->shot->transparent) {
        /* Other programs lay the shadow over their background in encoded values. */
        sample->alpha = sample->inland * (1 - bt_srgb_encode((lit.x + lit.y + lit.z) / 3));
    } else {
        add_light(tracer, path,
                  bt_vec3_mul(lit, bt_sky_behind(stage, direction, path->spread, sample->height)));
        sample->is_plain = !bt_sky_shows_environment(stage);
    }
}

static void find_contacts(BtTracer *tracer)
{
    const BtWorld *world = tracer->world;
    int count = MIN(tracer->n_waiting, BT_BATCH);
    tracer->n_waiting -= count;
    const BtProbe *probes = tracer->probes + tracer->n_waiting;
    const BtPath *paths = tracer->paths + tracer->n_waiting;
    bt_world_intersect(world, probes, count, tracer->hits);
    tracer->rays += count;

    tracer->n_contacts = 0;
    for (int i = 0; i < count; i++) {
        const BtRayHit *hit = &tracer->hits[i];
        BtContact *contact = &tracer->contacts[tracer->n_contacts];
        if (tracer->has_lamps && paths[i].bounces > 0)
            add_light(tracer, &paths[i],
                      bt_sky_lamps(world->scene, probes[i].ray, hit->material ? hit->distance : INFINITY));
        if (hit->material)
            bt_contact_init(contact, world, &paths[i], probes[i].ray, hit);
        if (hit->material || bt_contact_init_ground(contact, world, &paths[i], &probes[i]))
            tracer->n_contacts++;
        else
            add_sky(tracer, &paths[i], probes[i].ray.direction, bt_vec3(1, 1, 1));
    }
}

static inline void scatter_from(BtTracer *tracer, const BtContact *contact)
{
    double kept;
    tracer->n_waiting += bt_contact_branch(contact, tracer->world, tracer->probes + tracer->n_waiting,
                                           tracer->paths + tracer->n_waiting, &kept);
    add_light(tracer, &contact->path, bt_vec3_scale(contact->color, kept));
}

static void trace_batch(BtTracer *tracer)
{
    find_contacts(tracer);
    tracer->rays += bt_gather(tracer->world, tracer->contacts, tracer->n_contacts, tracer->shot->draft);
    for (const BtContact *contact = tracer->contacts; contact < tracer->contacts + tracer->n_contacts;
         contact++) {
        if (contact->hit)
            scatter_from(tracer, contact);
        else
            add_sky(tracer, &contact->path, contact->direction, bt_contact_lit_share(contact));
    }
}

static double depth_of(const BtTracer *tracer, int index)
{
    return bt_projection_depth(&tracer->shot->projection,
                               bt_ray_at(tracer->probes[index].ray, tracer->hits[index].distance));
}

static BtVec3 grey_of(double encoded)
{
    return bt_vec3_scale(bt_vec3(1, 1, 1), bt_srgb_decode(encoded));
}

static BtVec3 gauge_hit(const BtTracer *tracer, int index)
{
    const BtRayHit *hit = &tracer->hits[index];
    const BtShape *shape = hit->body->shape;
    BtRay ray = tracer->probes[index].ray;
    if (!shape->surface)
        return grey_of(BT_GAUGE_BLANK);
    BtDisplay display = {tracer->shot->channel, .gauge = tracer->shot->gauge};
    /* A sphere's hit has no parameters, and needs none for its curvature. */
    BtVec3 normal =
        shape->radius > 0
            ? bt_vec3_unit(bt_vec3_sub(bt_ray_at(ray, hit->distance), shape->origin))
            : bt_vec3_scale(bt_surface_normal(shape->surface, hit->at.x, hit->at.y), shape->flipped ? -1 : 1);
    bool is_curvature = display.channel == BT_CHANNEL_GAUSSIAN || display.channel == BT_CHANNEL_MEAN;
    double value =
        is_curvature ? bt_gauge_value(&display, shape, shape->radius > 0 ? bt_vec2(0.1, 0.4) : hit->at) : 0;
    return bt_gauge_color(&display, &tracer->shot->projection, normal, bt_vec3_scale(ray.direction, -1),
                          value / display.gauge.range);
}

/* The depth, the normal or the gauge of each camera ray's hit. */
static void trace_data(BtTracer *tracer, int count)
{
    const BtShot *shot = tracer->shot;
    bt_world_intersect(tracer->world, tracer->probes, count, tracer->hits);
    tracer->rays += count;
    for (int i = 0; i < count; i++) {
        tracer->samples[i].is_plain = true;
        if (!tracer->hits[i].material) {
            tracer->samples[i].alpha = !shot->transparent;
            if (bt_channel_is_gauge(shot->channel) && !shot->transparent)
                add_light(tracer, &tracer->paths[i], grey_of(BT_GAUGE_BACKGROUND));
        } else if (bt_channel_is_gauge(shot->channel)) {
            add_light(tracer, &tracer->paths[i], gauge_hit(tracer, i));
        } else if (shot->channel == BT_CHANNEL_DEPTH) {
            double grey = bt_depth_grey(shot->depths, depth_of(tracer, i));
            add_light(tracer, &tracer->paths[i], bt_vec3(grey, grey, grey));
        } else {
            BtContact contact;
            bt_contact_init(&contact, tracer->world, &tracer->paths[i], tracer->probes[i].ray,
                            &tracer->hits[i]);
            add_light(tracer, &tracer->paths[i],
                      bt_vec3_add_scaled(bt_vec3(0.5, 0.5, 0.5), contact.normal, 0.5));
        }
    }
}

/* A shadow on nothing fades out before the picture's edge, which would otherwise show on the page. */
static double inland(int pixel, double side)
{
    return bt_smoothstep(0, SHADOW_MARGIN * side, fmin(pixel, side - 1 - pixel));
}

/* Sets out the camera's rays, and returns their number. */
static int aim(BtTracer *tracer, BtRegion tile, int sample, int n_samples)
{
    g_assert(tile.width <= BT_TILE_SIDE && tile.height <= BT_TILE_SIDE);
    const BtProjection *projection = &tracer->shot->projection;
    double cone = projection->pixel * fmax(1 / sqrt(n_samples), LEAST_CONE);
    BtPath path = {{1, 1, 1}, projection->parallel ? cone : 0, projection->parallel ? 0 : cone};
    bool scatters = tracer->has_lamps || tracer->world->reach > 0 || tracer->world->stage->environment;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        for (int x = tile.x; x < tile.x + tile.width; x++, path.pixel++) {
            BtVec2 within = n_samples == 1 ? bt_vec2(0.5, 0.5) : bt_jitter(x, y, sample);
            BtRay ray = bt_projection_ray(projection, bt_vec2(x + within.x, y + within.y));
            path.rank = scatters ? bt_jitter_rank(x, y, sample, n_samples) : 0;
            tracer->probes[path.pixel] = (BtProbe){ray, projection->parallel ? -INFINITY : 0, INFINITY, NULL};
            tracer->paths[path.pixel] = path;
            tracer->samples[path.pixel] =
                (Sample){.alpha = 1, .height = 1 - (y + within.y) / projection->height};
            if (tracer->shot->transparent)
                tracer->samples[path.pixel].inland =
                    inland(x, projection->width) * inland(y, projection->height);
        }
    }
    return path.pixel;
}

bool bt_tracer_add_sample(BtTracer *tracer, BtRegion tile, int sample, float *sums)
{
    int count = aim(tracer, tile, sample, tracer->shot->n_samples);
    if (tracer->shot->channel != BT_CHANNEL_COLOR)
        trace_data(tracer, count);
    else
        for (tracer->n_waiting = count;
             tracer->n_waiting > 0 && !g_cancellable_is_cancelled(tracer->cancellable);)
            trace_batch(tracer);

    for (const Sample *taken = tracer->samples; taken < tracer->samples + count; taken++, sums += 4) {
        BtVec3 color = bt_vec3_scale(bt_vec3((double)(gint64)taken->light[0], (double)(gint64)taken->light[1],
                                             (double)(gint64)taken->light[2]),
                                     1 / FIXED_ONE);
        if (!taken->is_plain)
            color = bt_lighting_develop(&tracer->world->scene->render, color);
        sums[0] += (float)color.x;
        sums[1] += (float)color.y;
        sums[2] += (float)color.z;
        sums[3] += (float)taken->alpha;
    }
    return !g_cancellable_is_cancelled(tracer->cancellable);
}

void bt_tracer_measure(BtTracer *tracer, BtRegion tile, BtInterval *depths)
{
    int count = aim(tracer, tile, 0, 1);
    bt_world_intersect(tracer->world, tracer->probes, count, tracer->hits);
    for (int i = 0; i < count; i++)
        if (tracer->hits[i].material)
            *depths = bt_interval_add(*depths, depth_of(tracer, i));
}

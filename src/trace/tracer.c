#include "trace/tracer.h"

#include "shade/lighting.h"
#include "trace/jitter.h"

#define BATCH (BT_TILE_SIDE * BT_TILE_SIDE)
#define LEAST_WEIGHT (1.0 / 1024)

/* Light is summed in fixed point, where the order of the terms, which depends on the tile, cannot matter. */
#define FIXED_ONE 0x1p28
/* Enough to saturate a pixel from a single one of its samples. */
#define BRIGHTEST (2.0 * BT_MAX_SAMPLES)

/* What a ray's light counts for. */
typedef struct {
    double weight;
    int pixel; /* in the tile */
    int bounces;
} Path;

/* Where a ray met a surface. */
typedef struct {
    Path path;
    const BtHit *hit;
    BtVec3 point, direction;
    BtVec3 normal; /* turned against the ray */
    bool entering;
    BtVec3 color; /* so far */
} Contact;

struct BtTracer {
    const BtWorld *world;
    const BtProjection *projection;
    int n_samples;
    GCancellable *cancellable;
    BtVec3 ambient;
    guint64 rays;

    /* A stack of rays to trace. Batches come off its top, so it grows by at most a batch for each bounce. */
    int n_waiting;
    BtProbe *probes;
    Path *paths;

    guint64 light[BATCH][3];
    BtHit hits[BATCH];
    int n_contacts;
    Contact contacts[BATCH];
    struct {
        BtProbe probes[BATCH];
        Contact *contacts[BATCH];
        BtVec3 colors[BATCH]; /* what each adds if nothing is in the way */
        double seen[BATCH];
    } shadows;
};

BtTracer *bt_tracer_new(const BtWorld *world, const BtProjection *projection, int n_samples,
                        GCancellable *cancellable)
{
    BtTracer *tracer = g_new0(BtTracer, 1);
    tracer->world = world;
    tracer->projection = projection;
    tracer->n_samples = n_samples;
    tracer->cancellable = cancellable;
    tracer->ambient = bt_lighting_ambient(world->scene);
    gsize capacity = (gsize)BATCH * (world->scene->render.bounces + 2);
    tracer->probes = g_new(BtProbe, capacity);
    tracer->paths = g_new(Path, capacity);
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

static inline void add_light(BtTracer *tracer, const Path *path, BtVec3 color)
{
    guint64 *light = tracer->light[path->pixel];
    light[0] += to_fixed(path->weight * color.x);
    light[1] += to_fixed(path->weight * color.y);
    light[2] += to_fixed(path->weight * color.z);
}

/* A ray from a contact, on the side of its normal if `side` is 1 and on the other if it is −1. */
static inline BtProbe leave(const Contact *contact, double side, BtVec3 direction, double far)
{
    BtVec3 origin = bt_vec3_add_scaled(contact->point, contact->normal, side * contact->hit->clearance);
    return (BtProbe){{origin, direction}, 0, far, contact->hit->leaf};
}

static void find_contacts(BtTracer *tracer)
{
    int count = MIN(tracer->n_waiting, BATCH);
    tracer->n_waiting -= count;
    const BtProbe *probes = tracer->probes + tracer->n_waiting;
    const Path *paths = tracer->paths + tracer->n_waiting;
    bt_world_intersect(tracer->world, probes, count, tracer->hits);
    tracer->rays += count;

    tracer->n_contacts = 0;
    for (int i = 0; i < count; i++) {
        const BtHit *hit = &tracer->hits[i];
        if (!hit->material) {
            add_light(tracer, &paths[i], tracer->world->scene->render.background);
            continue;
        }
        bool entering = bt_vec3_dot(hit->normal, probes[i].ray.direction) < 0;
        tracer->contacts[tracer->n_contacts++] = (Contact){
            .path = paths[i],
            .hit = hit,
            .point = bt_ray_at(probes[i].ray, hit->distance),
            .direction = probes[i].ray.direction,
            .normal = bt_vec3_scale(hit->normal, entering ? 1 : -1),
            .entering = entering,
            .color = bt_vec3_mul(hit->material->ambient, tracer->ambient),
        };
    }
}

static void shine(BtTracer *tracer, const BtLight *light)
{
    BtHighlight highlight = tracer->world->scene->render.highlight;
    int count = 0;
    for (Contact *contact = tracer->contacts; contact < tracer->contacts + tracer->n_contacts; contact++) {
        BtIncidence incidence = bt_lighting_incidence(light, contact->point);
        BtVec3 color = bt_vec3_mul(
            incidence.energy, bt_lighting_response(contact->hit->material, highlight, contact->normal,
                                                   incidence.toward, bt_vec3_scale(contact->direction, -1)));
        if (!(color.x + color.y + color.z > 0))
            continue;
        /* Stopping short keeps a light that lies in a surface from being hidden by it. */
        tracer->shadows.probes[count] = leave(contact, 1, incidence.toward, incidence.distance * (1 - 1e-6));
        tracer->shadows.contacts[count] = contact;
        tracer->shadows.colors[count++] = color;
    }

    bt_world_transmit(tracer->world, tracer->shadows.probes, count, tracer->shadows.seen);
    tracer->rays += count;
    for (int i = 0; i < count; i++) {
        Contact *contact = tracer->shadows.contacts[i];
        contact->color =
            bt_vec3_add_scaled(contact->color, tracer->shadows.colors[i], tracer->shadows.seen[i]);
    }
}

static inline void branch(BtTracer *tracer, const Contact *contact, double side, BtVec3 direction,
                          double share)
{
    Path path = {contact->path.weight * share, contact->path.pixel, contact->path.bounces + 1};
    if (path.weight < LEAST_WEIGHT)
        return;
    /* One Newton step back to unit length, so that rounding does not grow from bounce to bounce. */
    direction = bt_vec3_scale(direction, 1.5 - 0.5 * bt_vec3_dot(direction, direction));
    tracer->probes[tracer->n_waiting] = leave(contact, side, direction, INFINITY);
    tracer->paths[tracer->n_waiting++] = path;
}

static void trace_batch(BtTracer *tracer)
{
    const BtScene *scene = tracer->world->scene;
    find_contacts(tracer);
    for (int i = 0; i < scene->n_lights; i++)
        if (scene->lights[i].kind != BT_LIGHT_AMBIENT)
            shine(tracer, &scene->lights[i]);

    for (const Contact *contact = tracer->contacts; contact < tracer->contacts + tracer->n_contacts;
         contact++) {
        add_light(tracer, &contact->path, contact->color);
        if (contact->path.bounces == scene->render.bounces)
            continue;
        BtScatter scatter = bt_lighting_scatter(contact->hit->material, contact->direction, contact->normal,
                                                contact->entering);
        branch(tracer, contact, 1, scatter.mirrored, scatter.reflectivity);
        branch(tracer, contact, -1, scatter.refracted, scatter.transparency);
    }
}

bool bt_tracer_add_sample(BtTracer *tracer, BtRegion tile, int sample, float *sums)
{
    g_assert(tile.width <= BT_TILE_SIDE && tile.height <= BT_TILE_SIDE);
    double near = tracer->projection->parallel ? -INFINITY : 0;
    int count = 0;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        for (int x = tile.x; x < tile.x + tile.width; x++, count++) {
            BtVec2 within = tracer->n_samples == 1 ? bt_vec2(0.5, 0.5) : bt_jitter(x, y, sample);
            BtRay ray = bt_projection_ray(tracer->projection, bt_vec2(x + within.x, y + within.y));
            tracer->probes[count] = (BtProbe){ray, near, INFINITY, NULL};
            tracer->paths[count] = (Path){.weight = 1, .pixel = count};
        }
    }

    memset(tracer->light, 0, sizeof tracer->light);
    for (tracer->n_waiting = count; tracer->n_waiting > 0; trace_batch(tracer))
        if (g_cancellable_is_cancelled(tracer->cancellable))
            return false;
    for (int pixel = 0; pixel < count; pixel++)
        for (int channel = 0; channel < 3; channel++)
            sums[3 * pixel + channel] += (float)tracer->light[pixel][channel] * (float)(1 / FIXED_ONE);
    return true;
}

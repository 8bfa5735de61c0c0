#include "trace/ray-log.h"

#include "shade/sky.h"
#include "trace/branch.h"
#include "trace/jitter.h"
#include "trace/shape-tree.h"

#define TRIES 64

typedef struct {
    const BtWorld *world;
    BtRayLog *log;
    double height; /* of the pixel in the picture, from 0 at its bottom */
    /* By ray: */
    BtProbe probes[BT_MOST_LOGGED_RAYS + 1];
    BtPath paths[BT_MOST_LOGGED_RAYS + 1];
} Logger;

static double blocked_at(const BtWorld *world, const BtContact *contact, int light)
{
    BtIncidence incidence = bt_lighting_incidence(&world->scene->lights[light], contact->point);
    BtProbe probe = {
        {bt_vec3_add(contact->point, bt_vec3_add(contact->clear, contact->lift)), incidence.toward},
        0,
        incidence.distance * (1 - 1e-6),
        contact->hit ? contact->hit->leaf : NULL};
    BtRayHit hit;
    bt_world_intersect(world, &probe, 1, &hit);
    return hit.material && world->scene->render.terms.shadows ? hit.distance : INFINITY;
}

static void gather(const BtWorld *world, BtContact *contact, int source, GArray *sources)
{
    bool is_light = source >= 0;
    if (is_light ? world->scene->lights[source].kind == BT_LIGHT_AMBIENT
                 : source == BT_SOURCE_ENVIRONMENT && !bt_sky_lights(world->stage))
        return;
    BtContact tries[TRIES];
    for (int i = 0; i < TRIES; i++) {
        tries[i] = *contact;
        tries[i].color = tries[i].unshadowed = bt_vec3(0, 0, 0);
        tries[i].path.rank = bt_jitter_rank(0, 0, i, TRIES);
    }
    bt_gather_source(world, tries, TRIES, source, false);
    BtLoggedSource logged = {source, tries[0].unshadowed,
                             .blocked_at = is_light ? blocked_at(world, contact, source) : INFINITY};
    for (int i = 0; i < TRIES; i++)
        logged.color = bt_vec3_add_scaled(logged.color, tries[i].color, 1.0 / TRIES);
    g_array_append_val(sources, logged);
    contact->color = bt_vec3_add(contact->color, logged.color);
    contact->unshadowed = bt_vec3_add(contact->unshadowed, logged.unshadowed);
}

static int item_of(const BtWorld *world, const BtBody *body)
{
    int item = world->scene->n_items - 1;
    while (world->first_shapes[item] > body - world->bodies)
        item--;
    return item;
}

static void add_branches(Logger *logger, int parent, const BtContact *contact, double *kept)
{
    GArray *rays = logger->log->rays;
    BtProbe probes[2];
    BtPath paths[2];
    int count = bt_contact_branch(contact, logger->world, probes, paths, kept);
    logger->log->is_cut_short |= rays->len + count > BT_MOST_LOGGED_RAYS;
    for (int i = 0; i < count && rays->len < BT_MOST_LOGGED_RAYS; i++) {
        logger->probes[rays->len] = probes[i];
        logger->paths[rays->len] = paths[i];
        bool goes_back =
            (bt_vec3_dot(probes[i].ray.direction, contact->hit->normal) > 0) == contact->entering;
        g_array_append_vals(rays, &(BtLoggedRay){goes_back ? BT_RAY_MIRRORED : BT_RAY_REFRACTED, parent}, 1);
    }
}

static void follow(Logger *logger, int index)
{
    const BtWorld *world = logger->world;
    const BtProbe *probe = &logger->probes[index];
    const BtPath *path = &logger->paths[index];
    BtLoggedRay ray = g_array_index(logger->log->rays, BtLoggedRay, index);
    ray.ray = probe->ray;
    ray.weight = path->weight;
    ray.sources = g_array_new(FALSE, FALSE, sizeof(BtLoggedSource));

    BtRayHit hit;
    BtContact contact = {0};
    bt_world_intersect(world, probe, 1, &hit);
    ray.item = hit.material ? item_of(world, hit.body) : -1;
    if (hit.material)
        bt_contact_init(&contact, world, path, probe->ray, &hit);
    else
        ray.on_ground = bt_contact_init_ground(&contact, world, path, probe);
    for (int source = BT_SOURCE_ENVIRONMENT;
         (hit.material || ray.on_ground) && source < world->scene->n_lights; source++)
        gather(world, &contact, source, ray.sources);
    ray.point = contact.point;
    ray.normal = contact.normal;
    ray.finish = contact.finish;

    if (index > 0)
        ray.lamps = bt_sky_lamps(world->scene, probe->ray, hit.material ? hit.distance : INFINITY);
    if (hit.material)
        add_branches(logger, index, &contact, &ray.kept);
    else
        ray.sky = bt_vec3_mul(
            bt_contact_lit_share(&contact),
            index > 0 ? bt_sky_along(world->stage, probe->ray.direction, path->spread)
                      : bt_sky_behind(world->stage, probe->ray.direction, path->spread, logger->height));
    ray.color =
        bt_vec3_mul(ray.weight, bt_vec3_add_scaled(bt_vec3_add(ray.sky, ray.lamps), contact.color, ray.kept));
    logger->log->sum = bt_vec3_add(logger->log->sum, ray.color);
    g_array_index(logger->log->rays, BtLoggedRay, index) = ray;
}

static void clear_ray(BtLoggedRay *ray)
{
    g_array_unref(ray->sources);
}

BtRayLog bt_ray_log(const BtWorld *world, const BtProjection *projection, int x, int y)
{
    BtRayLog log = {g_array_new(FALSE, FALSE, sizeof(BtLoggedRay))};
    g_array_set_clear_func(log.rays, (GDestroyNotify)clear_ray);
    g_array_append_vals(log.rays, &(BtLoggedRay){BT_RAY_CAMERA, -1}, 1);

    bool parallel = projection->parallel;
    g_autofree Logger *logger = g_new(Logger, 1);
    logger->world = world;
    logger->log = &log;
    logger->height = 1 - (y + 0.5) / projection->height;
    logger->probes[0] = (BtProbe){bt_projection_ray(projection, bt_vec2(x + 0.5, y + 0.5)),
                                  parallel ? -INFINITY : 0, INFINITY};
    logger->paths[0] =
        (BtPath){{1, 1, 1}, parallel ? projection->pixel : 0, parallel ? 0 : projection->pixel};
    for (int i = 0; i < (int)log.rays->len; i++)
        follow(logger, i);

    bool is_plain =
        g_array_index(log.rays, BtLoggedRay, 0).item < 0 && !bt_sky_shows_environment(world->stage);
    log.developed = is_plain ? log.sum : bt_lighting_develop(&world->scene->render, log.sum);
    return log;
}

void bt_ray_log_clear(BtRayLog *log)
{
    g_clear_pointer(&log->rays, g_array_unref);
}

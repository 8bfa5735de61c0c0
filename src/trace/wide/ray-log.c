#include "trace/ray-log.h"

#include "trace/jitter.h"
#include "trace/wide/camera.h"
#include "trace/wide/gather.h"
#include "trace/wide/lighting.h"

#define TRIES 64

/* It uses the first lane of the doubles. */
typedef struct {
    BtSight sight;
    BtShadows shadows;
    BtRayLog *log;
    BtReals height;                             /* of the pixel in the picture, from 0 at its bottom */
    double near;                                /* of the camera's ray */
    BtOffshoots offshoots[BT_MOST_LOGGED_RAYS]; /* by ray */
} Logger;

static double blocked_at(const BtWorld *world, const BtContacts *contact, int light)
{
    BtIncidence incidence =
        bt_lighting_incidence(&world->scene->lights[light], bt_vecs_get(&contact->point, 0));
    BtProbe probe = {{bt_vecs_get(&contact->origin, 0), incidence.toward},
                     0,
                     incidence.distance * BT_SHADOW_REACH,
                     (int)contact->leaf[0]};
    BtRayHit hit;
    bt_world_intersect(world, &probe, 1, &hit);
    return hit.material && world->scene->render.terms.shadows ? hit.distance : INFINITY;
}

static void gather(Logger *logger, BtContacts *contact, int source, GArray *sources, BtGathered *sum)
{
    const BtWorld *world = logger->sight.world;
    bool is_light = source >= 0;
    if (is_light ? world->scene->lights[source].kind == BT_LIGHT_AMBIENT
                 : source == BT_SOURCE_ENVIRONMENT && !bt_sky_lights(world->stage))
        return;
    BtGathered tries = {0};
    for (int i = 0; i < TRIES; i++) {
        contact->ranks[0] = bt_jitter_rank(0, 0, i, TRIES);
        bt_gather_source(&logger->shadows, contact, source, &tries);
    }
    bt_shadows_collect(&logger->shadows);
    BtLoggedSource logged = {source, bt_vec3_scale(bt_vecs_get(&tries.unshadowed, 0), 1.0 / TRIES),
                             bt_vec3_scale(bt_vecs_get(&tries.color, 0), 1.0 / TRIES),
                             is_light ? blocked_at(world, contact, source) : INFINITY};
    g_array_append_val(sources, logged);
    sum->color = bt_vecs_add(sum->color, bt_vecs(logged.color));
    sum->unshadowed = bt_vecs_add(sum->unshadowed, bt_vecs(logged.unshadowed));
}

static int item_of(const BtWorld *world, const BtBody *body)
{
    int item = world->scene->n_items - 1;
    while (world->first_shapes[item] > body - world->bodies)
        item--;
    return item;
}

/* Returns the share of the contact's own colour. */
static double add_branches(Logger *logger, int parent, const BtContacts *contact)
{
    GArray *rays = logger->log->rays;
    BtOffshoots offshoots[2];
    BtReals kept =
        bt_contacts_branch(contact, logger->sight.world, &logger->offshoots[parent].paths, offshoots);
    for (int i = 0; i < 2; i++) {
        if (!bt_any(offshoots[i].live))
            continue;
        if (rays->len == BT_MOST_LOGGED_RAYS) {
            logger->log->is_cut_short = true;
            break;
        }
        logger->offshoots[rays->len] = offshoots[i];
        g_array_append_vals(rays, &(BtLoggedRay){i == 0 ? BT_RAY_MIRRORED : BT_RAY_REFRACTED, parent}, 1);
    }
    return kept[0];
}

static int bounces_of(const BtRayLog *log, int index)
{
    return index > 0 ? 1 + bounces_of(log, g_array_index(log->rays, BtLoggedRay, index).parent) : 0;
}

static void follow(Logger *logger, int index)
{
    const BtSight *sight = &logger->sight;
    const BtWorld *world = sight->world;
    BtRays *rays = &logger->offshoots[index].rays;
    const BtPaths *paths = &logger->offshoots[index].paths;
    rays->far = (BtReals){INFINITY, -INFINITY};
    BtLoggedRay ray = g_array_index(logger->log->rays, BtLoggedRay, index);
    ray.ray = (BtRay){bt_vecs_get(&rays->origin, 0), bt_vecs_get(&rays->direction, 0)};
    ray.weight = bt_vecs_get(&paths->weight, 0);
    ray.sources = g_array_new(FALSE, FALSE, sizeof(BtLoggedSource));

    double near = index == 0 ? logger->near : 0;
    BtHits hit = {0};
    BtContacts contact = {.bounces = bounces_of(logger->log, index)};
    BtGathered gathered = {0};
    bt_searcher_class.intersect(logger->shadows.searcher, rays, 1, near, &hit);
    bool hits = bt_contacts_init(&contact, sight, rays, paths, &hit);
    ray.item = hits ? item_of(world, hit.bodies[0]) : -1;
    ray.on_ground = !hits && bt_contacts_init_ground(&contact, sight, rays, paths, &hit, near);
    for (int source = BT_SOURCE_ENVIRONMENT; (hits || ray.on_ground) && source < world->scene->n_lights;
         source++)
        gather(logger, &contact, source, ray.sources, &gathered);
    const BtFinishes *finish = &contact.finish;
    ray.point = bt_vecs_get(&contact.point, 0);
    ray.normal = bt_vecs_get(&contact.normal, 0);
    ray.finish =
        (BtFinish){bt_vecs_get(&finish->ambient, 0), bt_vecs_get(&finish->diffuse, 0),
                   bt_vecs_get(&finish->specular, 0), bt_vecs_get(&finish->tint, 0), finish->shininess[0]};

    if (index > 0)
        ray.lamps = bt_sky_lamps(world->scene, ray.ray, hit.distance[0]);
    if (hits) {
        ray.kept = add_branches(logger, index, &contact);
    } else {
        BtVecs sky = bt_vecs_mul(
            bt_gathered_share(&gathered),
            bt_rays_sky(rays, paths, world->stage, bt_rays_live(rays), index == 0 ? &logger->height : NULL));
        ray.sky = bt_vecs_get(&sky, 0);
    }
    ray.color = bt_vec3_mul(ray.weight, bt_vec3_add_scaled(bt_vec3_add(ray.sky, ray.lamps),
                                                           bt_vecs_get(&gathered.color, 0), ray.kept));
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

    g_autofree Logger *logger = g_new(Logger, 1);
    logger->sight = bt_sight_new(world, projection);
    bt_shadows_init(&logger->shadows, &logger->sight, bt_searcher_class.create(&logger->sight), false);
    logger->log = &log;
    logger->height = bt_reals(1 - (y + 0.5) / projection->height);
    logger->near = bt_camera_near(projection);
    logger->offshoots[0].rays =
        bt_rays_through(&logger->sight, projection, bt_reals(x + 0.5), bt_reals(y + 0.5));
    logger->offshoots[0].paths = bt_paths_begin(projection, projection->pixel, 0);
    for (int i = 0; i < (int)log.rays->len; i++)
        follow(logger, i);
    bt_searcher_class.free(logger->shadows.searcher);

    bool is_plain =
        g_array_index(log.rays, BtLoggedRay, 0).item < 0 && !bt_sky_shows_environment(world->stage);
    log.developed = is_plain ? log.sum : bt_lighting_develop(&world->scene->render, log.sum);
    return log;
}

void bt_ray_log_clear(BtRayLog *log)
{
    g_clear_pointer(&log->rays, g_array_unref);
}

#include "shade/sky.h"

#include "shade/lighting.h"

bool bt_sky_shows_environment(const BtStage *stage)
{
    return stage->environment && stage->scene->render.environment.shows;
}

bool bt_sky_lights(const BtStage *stage)
{
    return stage->environment && stage->scene->render.environment.lights;
}

bool bt_sky_has_lamps(const BtScene *scene)
{
    for (int i = 0; i < scene->n_lights; i++)
        if (scene->lights[i].radius > 0)
            return true;
    return false;
}

/* From the environment's axes to the world's if `way` is 1, and back if it is −1. */
static BtVec3 turned(const BtStage *stage, BtVec3 a, double way)
{
    double cosine = stage->turn.x, sine = way * stage->turn.y;
    return bt_vec3(cosine * a.x - sine * a.y, sine * a.x + cosine * a.y, a.z);
}

static BtVec3 look_at(const BtStage *stage, const BtTexture *panorama, BtVec3 direction, double spread)
{
    return bt_vec3_scale(bt_panorama_color(panorama, turned(stage, direction, -1), spread),
                         stage->scene->render.environment.intensity);
}

BtVec3 bt_sky_behind(const BtStage *stage, BtVec3 direction, double spread, double height)
{
    const BtRenderSettings *settings = &stage->scene->render;
    return bt_sky_shows_environment(stage)
               ? look_at(stage, stage->environment->panorama, direction, spread)
               : bt_vec3_lerp(settings->background, settings->background_top, height);
}

BtVec3 bt_sky_along(const BtStage *stage, BtVec3 direction, double spread)
{
    const BtRenderSettings *settings = &stage->scene->render;
    if (stage->environment)
        return look_at(stage, stage->environment->panorama, direction, spread);
    return bt_vec3_lerp(settings->background, settings->background_top,
                        bt_smoothstep(BT_SKY_FOOT, 0, direction.z));
}

BtVec3 bt_sky_lamps(const BtScene *scene, BtRay ray, double far)
{
    BtVec3 sum = {0, 0, 0};
    for (const BtLight *light = scene->lights; light < scene->lights + scene->n_lights; light++) {
        if (light->radius == 0)
            continue;
        BtIncidence incidence = bt_lighting_incidence(light, ray.origin);
        double cosine = bt_vec3_dot(ray.direction, incidence.toward), size = incidence.sine * incidence.sine;
        if (cosine > 0 && incidence.distance <= far)
            sum = bt_vec3_add_scaled(
                sum, incidence.energy,
                (1 - bt_smoothstep(BT_LAMP_CORE, BT_LAMP_RIM, (1 - cosine * cosine) / size)) *
                    fmin(1 / size, BT_MOST_GLARE));
    }
    return sum;
}

BtVec3 bt_sky_diffused(const BtStage *stage, BtVec3 normal)
{
    return look_at(stage, stage->environment->diffused, normal, 0);
}

void bt_sky_pick(const BtStage *stage, BtVec3 normal, const BtVec2 *squares, int count, BtVec3 *directions)
{
    bt_environment_pick(stage->environment, turned(stage, normal, -1), squares, count, directions);
    for (int i = 0; i < count; i++)
        directions[i] = turned(stage, directions[i], 1);
}

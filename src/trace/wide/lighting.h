/* The lanes of shade/lighting.h and shade/sky.h. */
#pragma once

#include "shade/sky.h"
#include "trace/wide/contact.h"
#include "trace/wide/functions.h"

typedef struct {
    BtVecs toward, energy;
    BtReals distance, sine;
} BtIncidences;

BT_INLINE BtIncidences bt_incidences(const BtSight *sight, const BtLight *light, BtVecs point)
{
    if (light->kind == BT_LIGHT_DIRECTIONAL)
        return (BtIncidences){bt_vecs(bt_vec3_scale(light->direction, -1)), bt_vecs(light->energy),
                              bt_reals(INFINITY), bt_reals(light->radius)};
    BtVecs offset = bt_vecs_sub(bt_sight_offset(sight, light->position), point),
           energy = bt_vecs(light->energy);
    BtReals distance = bt_vecs_length(offset), inverse = bt_only(bt_positive(distance), 1 / distance);
    return (BtIncidences){bt_vecs_scale(offset, inverse),
                          light->falloff ? bt_vecs_scale(energy, inverse * inverse) : energy, distance,
                          bt_reals_min((BtReal)light->radius * inverse, bt_reals(1))};
}

/* The diffuse and specular share of a light's energy that goes back along the rays; zero in lanes that are
 * not live. */
BT_INLINE BtVecs bt_contacts_response(const BtContacts *contacts, BtHighlight highlight, BtVecs toward)
{
    const BtFinishes *finish = &contacts->finish;
    BtReals facing = bt_vecs_dot(contacts->normal, toward), alignment;
    if (highlight == BT_HIGHLIGHT_BLINN)
        alignment = bt_vecs_dot(contacts->normal, bt_vecs_unit(bt_vecs_sub(toward, contacts->direction)));
    else
        alignment = bt_vecs_dot(toward, contacts->direction) -
                    2 * facing * bt_vecs_dot(contacts->normal, contacts->direction);

    BtMask lit = contacts->live & bt_positive(facing), even = bt_equal(finish->shininess, bt_reals(0));
    /* Elsewhere the highlight is below e⁻¹⁸. */
    BtMask glossy =
        lit & bt_positive(bt_vecs_sum(finish->specular)) &
        (even | (bt_positive(alignment) & bt_less(finish->shininess * (1 - alignment), bt_reals(18))));
    BtVecs response = bt_vecs_scale(finish->diffuse, facing);
    if (bt_any(glossy)) {
        BtReals base = bt_pick(glossy & ~even, bt_reals_min(alignment, bt_reals(1)), bt_reals(1));
        response = bt_vecs_add_scaled(response, finish->specular,
                                      bt_only(glossy, bt_reals_pow(base, finish->shininess)));
    }
    return bt_vecs_only(lit, response);
}

/* What mirrored or refracted rays see, within `far`, of the lights that have a radius. */
BT_INLINE BtVecs bt_rays_lamps(const BtRays *rays, const BtSight *sight, BtReals far)
{
    const BtScene *scene = sight->world->scene;
    BtVecs sum = {0};
    for (const BtLight *light = scene->lights; light < scene->lights + scene->n_lights; light++) {
        if (light->radius == 0)
            continue;
        BtIncidences incidence = bt_incidences(sight, light, rays->origin);
        BtVecs aside = bt_vecs_cross(rays->direction, incidence.toward);
        BtReals inverse_size = 1 / (incidence.sine * incidence.sine);
        BtReals glare =
            (1 - bt_reals_smoothstep(BT_LAMP_CORE, BT_LAMP_RIM, bt_vecs_dot(aside, aside) * inverse_size)) *
            bt_reals_min(inverse_size, bt_reals(BT_MOST_GLARE));
        BtMask sees =
            bt_positive(bt_vecs_dot(rays->direction, incidence.toward)) & bt_at_most(incidence.distance, far);
        sum = bt_vecs_add_scaled(sum, incidence.energy, bt_only(sees, glare));
    }
    return sum;
}

/* What the rays in `lanes` see if they hit nothing. `heights` in the picture is NULL unless they are the
 * camera's. */
BT_INLINE BtVecs bt_rays_sky(const BtRays *rays, const BtPaths *paths, const BtStage *stage, BtMask lanes,
                             const BtReals *heights)
{
    const BtRenderSettings *settings = &stage->scene->render;
    if (heights ? !bt_sky_shows_environment(stage) : !stage->environment)
        return bt_vecs_add_scaled(bt_vecs(settings->background),
                                  bt_vecs(bt_vec3_sub(settings->background_top, settings->background)),
                                  heights ? *heights
                                          : bt_reals_smoothstep(BT_SKY_FOOT, 0, rays->direction.z));
    BtVecs sky = {0};
    BT_EACH_LANE (lane, bt_mask_bits(lanes))
        bt_vecs_set(&sky, lane,
                    bt_sky_along(stage, bt_vecs_get(&rays->direction, lane), paths->spread[lane]));
    return sky;
}

/* The soft tone mapping of bt_lighting_develop(). */
BT_INLINE BtVecs bt_vecs_eased(BtVecs color)
{
    const BtReal knee = (BtReal)BT_TONE_KNEE;
    BtReals peak = bt_reals_max(bt_reals_max(color.x, color.y), color.z);
    BtReals eased = 1 - (1 - knee) * (1 - knee) / (peak + (1 - 2 * knee)),
            hue = 1 / (1 + (BtReal)BT_TONE_BLEACH * (peak - eased));
    return bt_vecs_pick(bt_less(bt_reals(knee), peak),
                        bt_vecs_add_scaled(bt_vecs_grey(eased * (1 - hue)), color, hue * eased / peak),
                        color);
}

/* The terms of the lighting equation, which docs/rendering.md sets out. Directions are of unit length. */
#pragma once

#include "model/scene.h"

/* What a point or directional light sends to a point, if nothing is in the way. */
typedef struct {
    BtVec3 toward; /* the light */
    double distance;
    BtVec3 energy;
} BtIncidence;

/* Where a ray goes on from a surface, and what share of it goes each way. */
typedef struct {
    BtVec3 mirrored, refracted;
    double reflectivity, transparency;
} BtScatter;

/* The sum of the ambient lights. */
BtVec3 bt_lighting_ambient(const BtScene *scene);

/* `normal` is turned against `direction`; `entering` says that the ray meets the surface's outside. */
BtScatter bt_lighting_scatter(const BtMaterial *material, BtVec3 direction, BtVec3 normal, bool entering);

static inline BtIncidence bt_lighting_incidence(const BtLight *light, BtVec3 point)
{
    if (light->kind == BT_LIGHT_DIRECTIONAL)
        return (BtIncidence){bt_vec3_scale(light->direction, -1), INFINITY, light->energy};
    BtVec3 offset = bt_vec3_sub(light->position, point);
    double distance = bt_vec3_length(offset), inverse = distance > 0 ? 1 / distance : 0;
    return (BtIncidence){bt_vec3_scale(offset, inverse), distance,
                         light->falloff ? bt_vec3_scale(light->energy, inverse * inverse) : light->energy};
}

/* The diffuse and specular share of a light's energy that leaves along `view`, on the side of `normal`. */
static inline BtVec3 bt_lighting_response(const BtMaterial *material, BtHighlight highlight, BtVec3 normal,
                                          BtVec3 toward, BtVec3 view)
{
    double facing = bt_vec3_dot(normal, toward);
    if (facing <= 0)
        return bt_vec3(0, 0, 0);
    BtVec3 diffuse = bt_vec3_scale(material->diffuse, facing);
    if (bt_vec3_equal(material->specular, bt_vec3(0, 0, 0)))
        return diffuse;
    double alignment = highlight == BT_HIGHLIGHT_BLINN
                           ? bt_vec3_dot(normal, bt_vec3_unit(bt_vec3_add(toward, view)))
                           : 2 * facing * bt_vec3_dot(normal, view) - bt_vec3_dot(toward, view);
    double gloss = alignment > 0 ? pow(alignment, material->shininess) : material->shininess == 0;
    return bt_vec3_add_scaled(diffuse, material->specular, gloss);
}

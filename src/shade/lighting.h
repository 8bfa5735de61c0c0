/* The terms of the lighting equation, which docs/rendering.md sets out. Directions are of unit length.
 * trace/wide/lighting.h and data/shaders/lighting.glsl hold the same formulas, and
 * tests/output/test-effects.c gives all three the same questions. */
#pragma once

#include "model/scene.h"

/* Soft tone mapping leaves alone the colours whose brightest channel is below this. */
#define BT_TONE_KNEE 0.7
/* How quickly a colour beyond it turns white. */
#define BT_TONE_BLEACH 0.25

/* What a point or directional light sends to a point, if nothing is in the way. */
typedef struct {
    BtVec3 toward; /* the light */
    double distance;
    BtVec3 energy;
    double sine; /* of the angle from the light's middle to its rim */
} BtIncidence;

/* A material at one point, with the terms that are switched off at zero. */
typedef struct {
    BtVec3 ambient, diffuse, specular;
    BtVec3 tint; /* of what it mirrors */
    double shininess;
} BtFinish;

/* The sum of the ambient lights. */
BtVec3 bt_lighting_ambient(const BtScene *scene);

/* The share that a material with `fresnel` mirrors of what comes from the air at this cosine to its normal.
 */
double bt_lighting_fresnel(const BtMaterial *material, double cosine);
/* The share of a shadow ray that crosses a surface at this cosine to its normal. */
double bt_lighting_passage(const BtMaterial *material, double cosine);

/* A sample's colour after the exposure and the tone mapping. */
BtVec3 bt_lighting_develop(const BtRenderSettings *settings, BtVec3 color);

/* `color` is the material's diffuse, or what its textures make of that. */
static inline BtFinish bt_lighting_finish(const BtMaterial *material, BtVec3 color, const BtTerms *terms)
{
    double brightest = material->metallic ? MAX(MAX(color.x, color.y), color.z) : 0;
    BtVec3 tint = brightest > 0 ? bt_vec3_scale(color, 1 / brightest) : bt_vec3(1, 1, 1);
    BtVec3 ambient = material->ambient_follows ? bt_vec3_scale(color, BT_AMBIENT_SHARE) : material->ambient;
    return (BtFinish){bt_vec3_scale(ambient, terms->ambient), bt_vec3_scale(color, terms->diffuse),
                      bt_vec3_scale(bt_vec3_mul(material->specular, tint), terms->specular), tint,
                      material->shininess};
}

static inline BtIncidence bt_lighting_incidence(const BtLight *light, BtVec3 point)
{
    if (light->kind == BT_LIGHT_DIRECTIONAL)
        return (BtIncidence){bt_vec3_scale(light->direction, -1), INFINITY, light->energy, light->radius};
    BtVec3 offset = bt_vec3_sub(light->position, point);
    double distance = bt_vec3_length(offset), inverse = distance > 0 ? 1 / distance : 0;
    return (BtIncidence){bt_vec3_scale(offset, inverse), distance,
                         light->falloff ? bt_vec3_scale(light->energy, inverse * inverse) : light->energy,
                         MIN(light->radius * inverse, 1)};
}

/* r·v or n·h. */
static inline double bt_lighting_alignment(BtHighlight highlight, BtVec3 normal, BtVec3 toward, BtVec3 view)
{
    return highlight == BT_HIGHLIGHT_BLINN
               ? bt_vec3_dot(normal, bt_vec3_unit(bt_vec3_add(toward, view)))
               : 2 * bt_vec3_dot(normal, toward) * bt_vec3_dot(normal, view) - bt_vec3_dot(toward, view);
}

static inline double bt_lighting_gloss(double alignment, double shininess)
{
    return alignment > 0 ? pow(alignment, shininess) : shininess == 0;
}

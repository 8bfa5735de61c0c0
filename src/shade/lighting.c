#include "shade/lighting.h"

/* Soft tone mapping leaves alone the colours whose brightest channel is below this. */
#define KNEE 0.7
/* How quickly a colour beyond it turns white. */
#define BLEACH 0.25

BtVec3 bt_lighting_ambient(const BtScene *scene)
{
    BtVec3 sum = {0, 0, 0};
    for (int i = 0; i < scene->n_lights; i++)
        if (scene->lights[i].kind == BT_LIGHT_AMBIENT)
            sum = bt_vec3_add(sum, scene->lights[i].energy);
    return sum;
}

/* The mean of both polarisations. `ratio` is the index of the near side over that of the far side. */
static double fresnel(double ratio, double cosine, double bent_cosine)
{
    double across = (ratio * cosine - bent_cosine) / (ratio * cosine + bent_cosine);
    double along = (cosine - ratio * bent_cosine) / (cosine + ratio * bent_cosine);
    return cosine > 0 ? (across * across + along * along) / 2 : 1;
}

BtScatter bt_lighting_scatter(const BtMaterial *material, BtVec3 direction, BtVec3 normal, bool entering)
{
    double cosine = -bt_vec3_dot(direction, normal);
    BtScatter scatter = {.mirrored = bt_vec3_add_scaled(direction, normal, 2 * cosine),
                         .reflectivity = material->reflectivity};
    if (material->transparency == 0 && !material->fresnel)
        return scatter;

    /* No ray travels within an opaque material, so both its sides are seen from the air. */
    double ratio = entering || material->transparency == 0 ? 1 / material->ior : material->ior;
    double bent_cosine_squared = 1 - ratio * ratio * (1 - cosine * cosine);
    if (bent_cosine_squared < 0) {
        scatter.reflectivity += material->transparency;
        scatter.fresnel = material->fresnel;
    } else {
        double bent_cosine = sqrt(bent_cosine_squared);
        scatter.transparency = material->transparency;
        scatter.refracted =
            bt_vec3_add_scaled(bt_vec3_scale(direction, ratio), normal, ratio * cosine - bent_cosine);
        scatter.fresnel = material->fresnel ? fresnel(ratio, cosine, bent_cosine) : 0;
    }
    return scatter;
}

double bt_lighting_fresnel(const BtMaterial *material, double cosine)
{
    double ratio = MIN(material->ior, 1 / material->ior);
    return fresnel(ratio, fabs(cosine), sqrt(1 - ratio * ratio * (1 - cosine * cosine)));
}

double bt_lighting_passage(const BtMaterial *material, double cosine)
{
    if (!material->fresnel || material->transparency == 0)
        return material->transparency;
    return material->transparency * (1 - bt_lighting_fresnel(material, cosine));
}

BtVec3 bt_lighting_develop(const BtRenderSettings *settings, BtVec3 color)
{
    color = bt_vec3_scale(color, settings->gain);
    double peak = MAX(MAX(color.x, color.y), color.z);
    if (settings->tone == BT_TONE_CLAMP || peak <= KNEE)
        return color;
    double eased = 1 - (1 - KNEE) * (1 - KNEE) / (peak + 1 - 2 * KNEE);
    return bt_vec3_lerp(bt_vec3(eased, eased, eased), bt_vec3_scale(color, eased / peak),
                        1 / (1 + BLEACH * (peak - eased)));
}

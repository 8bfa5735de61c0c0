#include "shade/lighting.h"

BtVec3 bt_lighting_ambient(const BtScene *scene)
{
    BtVec3 sum = {0, 0, 0};
    for (int i = 0; i < scene->n_lights; i++)
        if (scene->lights[i].kind == BT_LIGHT_AMBIENT)
            sum = bt_vec3_add(sum, scene->lights[i].energy);
    return sum;
}

/* The mean of both polarisations. */
double bt_lighting_fresnel(const BtMaterial *material, double cosine)
{
    double ratio = MIN(material->ior, 1 / material->ior), straight = fabs(cosine);
    double bent = sqrt(1 - ratio * ratio * (1 - cosine * cosine));
    double across = (ratio * straight - bent) / (ratio * straight + bent);
    double along = (straight - ratio * bent) / (straight + ratio * bent);
    return straight > 0 ? (across * across + along * along) / 2 : 1;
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
    if (settings->tone == BT_TONE_CLAMP || peak <= BT_TONE_KNEE)
        return color;
    double eased = 1 - (1 - BT_TONE_KNEE) * (1 - BT_TONE_KNEE) / (peak + 1 - 2 * BT_TONE_KNEE);
    return bt_vec3_lerp(bt_vec3(eased, eased, eased), bt_vec3_scale(color, eased / peak),
                        1 / (1 + BT_TONE_BLEACH * (peak - eased)));
}

#include "shade/lighting.h"

BtVec3 bt_lighting_ambient(const BtScene *scene)
{
    BtVec3 sum = {0, 0, 0};
    for (int i = 0; i < scene->n_lights; i++)
        if (scene->lights[i].kind == BT_LIGHT_AMBIENT)
            sum = bt_vec3_add(sum, scene->lights[i].energy);
    return sum;
}

BtScatter bt_lighting_scatter(const BtMaterial *material, BtVec3 direction, BtVec3 normal, bool entering)
{
    double cosine = -bt_vec3_dot(direction, normal);
    BtScatter scatter = {.mirrored = bt_vec3_add_scaled(direction, normal, 2 * cosine),
                         .reflectivity = material->reflectivity};
    if (material->transparency == 0)
        return scatter;

    double ratio = entering ? 1 / material->ior : material->ior;
    double bent_cosine_squared = 1 - ratio * ratio * (1 - cosine * cosine);
    if (bent_cosine_squared < 0) {
        scatter.reflectivity += material->transparency;
    } else {
        scatter.transparency = material->transparency;
        scatter.refracted = bt_vec3_add_scaled(bt_vec3_scale(direction, ratio), normal,
                                               ratio * cosine - sqrt(bent_cosine_squared));
    }
    return scatter;
}

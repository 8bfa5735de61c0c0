#include "shade/projection.h"

BtProjection bt_projection_new(const BtCamera *camera, double width, double height)
{
    BtVec3 ahead = bt_vec3_unit(bt_vec3_sub(camera->target, camera->eye));
    BtVec3 right = bt_vec3_cross(ahead, bt_vec3_unit(camera->up));
    /* Looking along `up` leaves the roll open. */
    right = bt_vec3_length(right) > 1e-12 ? bt_vec3_unit(right) : bt_vec3_perpendicular(ahead);
    bool parallel = camera->height > 0;
    return (BtProjection){
        .eye = camera->eye,
        .right = right,
        .up = bt_vec3_cross(right, ahead),
        .ahead = ahead,
        .parallel = parallel,
        .pixel = (parallel ? camera->height : 2 * tan(bt_radians(camera->fov) / 2)) / height,
        .width = width,
        .height = height,
    };
}

/* From the eye to the point at `depth` that shows at `pixel`. */
static BtVec3 offset_to_pixel(const BtProjection *projection, BtVec2 pixel, double depth)
{
    double size = bt_projection_pixel_size(projection, depth);
    BtVec3 offset = bt_vec3_scale(projection->ahead, depth);
    offset = bt_vec3_add_scaled(offset, projection->right, (pixel.x - projection->width / 2) * size);
    return bt_vec3_add_scaled(offset, projection->up, (projection->height / 2 - pixel.y) * size);
}

BtRay bt_projection_ray(const BtProjection *projection, BtVec2 pixel)
{
    if (projection->parallel)
        return (BtRay){bt_projection_from_pixel(projection, pixel, 0), projection->ahead};
    return (BtRay){projection->eye, bt_vec3_unit(offset_to_pixel(projection, pixel, 1))};
}

BtVec3 bt_projection_from_pixel(const BtProjection *projection, BtVec2 pixel, double depth)
{
    return bt_vec3_add(projection->eye, offset_to_pixel(projection, pixel, depth));
}

BtCamera bt_camera_default(void)
{
    return (BtCamera){.eye = {120, -320, 160}, .up = {0, 0, 1}, .fov = BT_DEFAULT_FOV};
}

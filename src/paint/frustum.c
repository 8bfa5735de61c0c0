#include "paint/frustum.h"

/* Meshes are made to a bound, and keep within about a third of a pixel when that is this. */
#define TOLERANCE_PIXELS 0.5

BtFrustum bt_frustum_new(const BtProjection *projection, BtRegion region, double margin)
{
    BtFrustum frustum = {.projection = *projection, .region = region};
    double left = projection->width / 2 - region.x, top = projection->height / 2 - region.y;
    const double reach[] = {left, region.width - left, top, region.height - top};
    const BtVec3 inward[] = {projection->right, bt_vec3_scale(projection->right, -1),
                             bt_vec3_scale(projection->up, -1), projection->up};
    for (int i = 0; i < BT_N_FRUSTUM_SIDES; i++) {
        double spread = (reach[i] + margin) * projection->pixel;
        frustum.normals[i] =
            bt_vec3_add_scaled(inward[i], projection->ahead, projection->parallel ? 0 : spread);
        frustum.offsets[i] = projection->parallel ? spread : 0;
    }
    return frustum;
}

BtFrustum bt_frustum_new_whole(const BtProjection *projection)
{
    BtRegion whole = {0, 0, (int)lround(projection->width), (int)lround(projection->height)};
    return bt_frustum_new(projection, whole, 0);
}

/* The range of direction · (p − eye) over the box. */
static BtInterval extent_along(const BtFrustum *frustum, BtBox box, BtVec3 direction)
{
    double middle = bt_vec3_dot(direction, bt_vec3_sub(bt_box_center(box), frustum->projection.eye));
    BtVec3 spread = bt_vec3_mul(direction, bt_vec3_sub(box.max, box.min));
    double half = (fabs(spread.x) + fabs(spread.y) + fabs(spread.z)) / 2;
    return (BtInterval){middle - half, middle + half};
}

bool bt_frustum_meets(const BtFrustum *frustum, BtBox box)
{
    for (int i = 0; i < BT_N_FRUSTUM_SIDES; i++)
        if (extent_along(frustum, box, frustum->normals[i]).max + frustum->offsets[i] < 0)
            return false;
    return frustum->projection.parallel || bt_frustum_depths(frustum, box).max > 0;
}

BtInterval bt_frustum_clip(const BtFrustum *frustum, BtVec3 from, BtVec3 to)
{
    from = bt_vec3_sub(from, frustum->projection.eye);
    to = bt_vec3_sub(to, frustum->projection.eye);
    BtInterval inside = {0, 1};
    for (int i = 0; i < BT_N_FRUSTUM_SIDES; i++) {
        double start = bt_vec3_dot(frustum->normals[i], from) + frustum->offsets[i];
        double end = bt_vec3_dot(frustum->normals[i], to) + frustum->offsets[i];
        if (start < 0 && end < 0)
            return (BtInterval){1, 0};
        if (start < 0)
            inside.min = fmax(inside.min, start / (start - end));
        else if (end < 0)
            inside.max = fmin(inside.max, start / (start - end));
    }
    return inside;
}

BtInterval bt_frustum_depths(const BtFrustum *frustum, BtBox box)
{
    return extent_along(frustum, box, frustum->projection.ahead);
}

double bt_frustum_distance(const BtFrustum *frustum, BtBox box)
{
    return fmax(bt_box_distance(box, frustum->projection.eye), bt_box_size(box) / 16);
}

double bt_frustum_tolerance(const BtFrustum *frustum, BtBox box)
{
    return TOLERANCE_PIXELS *
           bt_projection_pixel_size(&frustum->projection, bt_frustum_distance(frustum, box));
}

double bt_tolerance_settle(double current, double wanted)
{
    return current > wanted / 3 && current < wanted * 1.75 ? current : exp2(round(log2(wanted)));
}

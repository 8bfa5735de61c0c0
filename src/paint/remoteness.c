#include "paint/remoteness.h"

/* The most that planes may stretch a parallel range each way; 24 bits then tell a sixteenth of a pixel. */
#define PLANE_REACH_PIXELS 5e5
/* How much nearer than the nearest surface a perspective range may start. */
#define NEAR_RATIO 128

bool bt_depth_ramp_init(BtDepthRamp *ramp, const BtProjection *projection, BtVec3 origin, BtVec3 normal)
{
    double height = bt_vec3_dot(normal, bt_vec3_sub(origin, projection->eye));
    double facing = bt_vec3_dot(normal, projection->ahead);
    double divisor = projection->parallel ? facing : height;
    if (fabs(divisor) <= 1e-12 * (projection->parallel ? 1 : bt_vec3_distance(origin, projection->eye)))
        return false;

    BtVec2 tilt = {-bt_vec3_dot(normal, projection->right), bt_vec3_dot(normal, projection->up)};
    ramp->slope = bt_vec2_scale(tilt, projection->pixel / divisor);
    double at_center = (projection->parallel ? height : -facing) / divisor;
    ramp->at_corner =
        at_center - bt_vec2_dot(ramp->slope, bt_vec2(projection->width / 2, projection->height / 2));
    return true;
}

GArray *bt_seen_planes(const BtScene *scene, const BtProjection *projection)
{
    GArray *planes = g_array_new(FALSE, FALSE, sizeof(BtSeenPlane));
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        for (int s = 0; !scene->items[i].hidden && s < result->n_shapes; s++) {
            BtSeenPlane plane = {.item = i, .shape = &result->shapes[s]};
            if (plane.shape->kind == BT_SHAPE_PLANE &&
                bt_depth_ramp_init(&plane.ramp, projection, plane.shape->origin, plane.shape->normal))
                g_array_append_val(planes, plane);
        }
    }
    return planes;
}

static BtInterval planes_remoteness(const GArray *planes, BtRegion region)
{
    BtInterval range = {INFINITY, -INFINITY};
    for (guint i = 0; i < planes->len; i++) {
        const BtDepthRamp *ramp = &g_array_index(planes, BtSeenPlane, i).ramp;
        double middle =
            bt_depth_ramp_at(ramp, bt_vec2(region.x + region.width / 2.0, region.y + region.height / 2.0));
        double half = (fabs(ramp->slope.x) * region.width + fabs(ramp->slope.y) * region.height) / 2;
        range = bt_interval_union(range, (BtInterval){middle - half, middle + half});
    }
    return range;
}

static BtInterval parallel_range(const BtProjection *projection, BtInterval surfaces, BtInterval planes)
{
    BtInterval range = bt_interval_union(surfaces, planes);
    if (range.min > range.max)
        range = (BtInterval){0, 0};
    if (surfaces.min <= surfaces.max) {
        range.min = fmax(range.min, surfaces.min - PLANE_REACH_PIXELS * projection->pixel);
        range.max = fmin(range.max, surfaces.max + PLANE_REACH_PIXELS * projection->pixel);
    }
    double margin = (range.max - range.min) / 64 + projection->height * projection->pixel;
    return (BtInterval){range.min - margin, range.max + margin};
}

static BtInterval perspective_range(BtInterval surfaces, double distance, BtInterval planes)
{
    double near = fmin(surfaces.min, planes.min < 0 ? -1 / planes.min : INFINITY) / 2;
    if (isinf(near))
        near = 1;
    if (isfinite(distance))
        near = fmax(near, distance / NEAR_RATIO);
    /* It ends a little past the horizon, so that rounding clips no plane. */
    return (BtInterval){-1 / near, 1 / near / 64};
}

BtInterval bt_depth_range(const BtFrustum *frustum, const GPtrArray *blocks, const GArray *planes)
{
    BtInterval depths = {INFINITY, -INFINITY};
    double distance = INFINITY;
    for (guint i = 0; i < blocks->len; i++) {
        const BtMeshBlock *block = blocks->pdata[i];
        depths = bt_interval_union(depths, bt_frustum_depths(frustum, block->hull));
        distance = fmin(distance, bt_frustum_distance(frustum, block->hull));
    }
    BtInterval of_planes = planes_remoteness(planes, frustum->region);
    return frustum->projection.parallel ? parallel_range(&frustum->projection, depths, of_planes)
                                        : perspective_range(depths, distance, of_planes);
}

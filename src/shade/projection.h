/* A camera aimed at a picture of a given size: world points to pixels, and pixels to rays.
 * Pixel coordinates run from the top left corner, so the first pixel's centre is (0.5, 0.5). */
#pragma once

#include "geom/box.h"
#include "model/scene.h"
#include "model/views.h"

typedef struct {
    BtVec3 eye;
    BtVec3 right, up, ahead; /* orthonormal */
    bool parallel;           /* a parallel camera also sees what lies behind its eye */
    double pixel;            /* a pixel's size: in model units if parallel, else at unit depth */
    double width, height;
} BtProjection;

BtProjection bt_projection_new(const BtCamera *camera, double width, double height);

/* A parallel camera's rays start on the plane through the eye. */
BtRay bt_projection_ray(const BtProjection *projection, BtVec2 pixel);

static inline double bt_projection_depth(const BtProjection *projection, BtVec3 point)
{
    return bt_vec3_dot(bt_vec3_sub(point, projection->eye), projection->ahead);
}

/* How the depth pass shows a depth: 1 at the least of `depths` and 0 at the greatest. What is flat on is
 * white. */
static inline double bt_depth_grey(BtInterval depths, double depth)
{
    double range = depths.max - depths.min;
    return range > 1e-6 * fmax(fabs(depths.min), fabs(depths.max)) ? CLAMP((depths.max - depth) / range, 0, 1)
                                                                   : 1;
}

/* The model-space size of a pixel at `depth`. */
static inline double bt_projection_pixel_size(const BtProjection *projection, double depth)
{
    return projection->parallel ? projection->pixel : projection->pixel * depth;
}

/* False if the point is not in front of a perspective camera. */
static inline bool bt_projection_to_pixel(const BtProjection *projection, BtVec3 point, BtVec2 *pixel)
{
    BtVec3 offset = bt_vec3_sub(point, projection->eye);
    double size = bt_projection_pixel_size(projection, bt_vec3_dot(offset, projection->ahead));
    if (size <= 0)
        return false;
    pixel->x = projection->width / 2 + bt_vec3_dot(offset, projection->right) / size;
    pixel->y = projection->height / 2 - bt_vec3_dot(offset, projection->up) / size;
    return true;
}

/* The point at `depth` that shows at `pixel`. */
BtVec3 bt_projection_from_pixel(const BtProjection *projection, BtVec2 pixel, double depth);

/* A perspective camera above and in front of the origin, a little to the right. */
BtCamera bt_camera_default(void);
/* `camera` moved, not turned, so that the scene's visible curves and surfaces fill a picture of this
 * width-to-height ratio with a margin. An empty scene gets a view of the origin some 200 units high. */
BtCamera bt_camera_frame(const BtCamera *camera, const BtScene *scene, double aspect);

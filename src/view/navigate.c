#include "view/navigate.h"

#define FRAME_MARGIN 0.08
#define ORBIT_DEGREES_PER_PIXEL 0.4

BtPlaneAxes bt_plane_axes(BtPlane plane)
{
    static const BtPlaneAxes axes[] = {
        [BT_PLANE_TOP] = {0, 1, 2}, [BT_PLANE_FRONT] = {0, 2, 1}, [BT_PLANE_RIGHT] = {1, 2, 0}};
    return axes[plane];
}

BtPlane bt_plane_for_scene(const BtScene *scene)
{
    if (bt_box_is_empty(scene->hull))
        return BT_PLANE_FRONT;
    BtVec3 extent = bt_vec3_sub(scene->hull.max, scene->hull.min);
    double top = extent.x * extent.y, front = extent.x * extent.z, right = extent.y * extent.z;
    /* The front is the most telling view of a solid, so another plane must show far more to win. */
    if (4 * front >= MAX(top, right) && (front > 0 || extent.y == 0))
        return BT_PLANE_FRONT;
    return top >= right ? BT_PLANE_TOP : BT_PLANE_RIGHT;
}

static BtWindow frame_window(BtPlane plane, BtBox box)
{
    if (bt_box_is_empty(box))
        return (BtWindow){-100, -100, 100, 100};
    BtPlaneAxes axes = bt_plane_axes(plane);
    BtWindow window = {bt_vec3_get(box.min, axes.right), bt_vec3_get(box.min, axes.up),
                       bt_vec3_get(box.max, axes.right), bt_vec3_get(box.max, axes.up)};
    double margin = FRAME_MARGIN * MAX(window.right - window.left, window.top - window.bottom);
    if (margin == 0)
        margin = MAX(bt_box_size(box), 1);
    return (BtWindow){window.left - margin, window.bottom - margin, window.right + margin,
                      window.top + margin};
}

void bt_views_frame(BtViews *views, BtPane pane, const BtScene *scene, BtVec2 size)
{
    if (pane == BT_PANE_CANVAS) {
        views->window = frame_window(views->plane, bt_scene_bounds(scene));
        views->has_window = true;
    } else {
        BtCamera camera = views->has_camera ? views->camera : bt_camera_default();
        views->camera = bt_camera_frame(&camera, scene, size.x / size.y);
        views->has_camera = true;
    }
}

bool bt_views_are_set(const BtViews *views, BtPane pane)
{
    return pane == BT_PANE_CANVAS ? views->has_window : views->has_camera;
}

BtProjection bt_views_projection(const BtViews *views, BtPane pane, BtVec2 size)
{
    g_assert(bt_views_are_set(views, pane));
    if (pane != BT_PANE_CANVAS)
        return bt_projection_new(&views->camera, size.x, size.y);

    const BtWindow *window = &views->window;
    BtPlaneAxes axes = bt_plane_axes(views->plane);
    BtVec3 right = bt_vec3_axis(axes.right), up = bt_vec3_axis(axes.up);
    return (BtProjection){
        .eye = bt_vec3_add_scaled(bt_vec3_scale(right, (window->left + window->right) / 2), up,
                                  (window->bottom + window->top) / 2),
        .right = right,
        .up = up,
        .ahead = bt_vec3_cross(up, right),
        .parallel = true,
        .pixel = MAX((window->right - window->left) / size.x, (window->top - window->bottom) / size.y),
        .width = size.x,
        .height = size.y,
    };
}

void bt_views_pan(BtViews *views, BtPane pane, BtVec2 size, BtVec2 by)
{
    BtProjection projection = bt_views_projection(views, pane, size);
    if (pane == BT_PANE_CANVAS) {
        BtWindow *window = &views->window;
        double x = -by.x * projection.pixel, y = by.y * projection.pixel;
        *window = (BtWindow){window->left + x, window->bottom + y, window->right + x, window->top + y};
        return;
    }
    BtCamera *camera = &views->camera;
    double pixel = bt_projection_pixel_size(&projection, bt_projection_depth(&projection, camera->target));
    BtVec3 shift =
        bt_vec3_add_scaled(bt_vec3_scale(projection.right, -by.x * pixel), projection.up, by.y * pixel);
    camera->eye = bt_vec3_add(camera->eye, shift);
    camera->target = bt_vec3_add(camera->target, shift);
}

/* In a smaller view of this place, doubles run out of digits for a pixel. */
static double least_extent(BtVec3 place)
{
    return 1e-10 * MAX(bt_vec3_length(place), 1e-2);
}

/* Zooming out stops before coordinates run out of range. */
static bool can_zoom(double extent, double factor, BtVec3 anchor)
{
    double zoomed = extent / factor;
    return factor > 1 ? zoomed > least_extent(anchor) : zoomed < 1e12;
}

static void zoom_window(BtWindow *window, BtPlane plane, BtVec3 anchor, double factor)
{
    if (!can_zoom(MIN(window->right - window->left, window->top - window->bottom), factor, anchor))
        return;
    BtPlaneAxes axes = bt_plane_axes(plane);
    BtVec2 fixed = {bt_vec3_get(anchor, axes.right), bt_vec3_get(anchor, axes.up)};
    BtVec2 low = bt_vec2_lerp(fixed, bt_vec2(window->left, window->bottom), 1 / factor);
    BtVec2 high = bt_vec2_lerp(fixed, bt_vec2(window->right, window->top), 1 / factor);
    *window = (BtWindow){low.x, low.y, high.x, high.y};
}

static void zoom_camera(BtCamera *camera, BtVec3 anchor, double factor)
{
    /* The target slides along the line of sight to the anchor's depth, so that orbits turn about what was
     * zoomed into. */
    BtVec3 ahead = bt_vec3_unit(bt_vec3_sub(camera->target, camera->eye));
    double depth = bt_vec3_dot(bt_vec3_sub(anchor, camera->eye), ahead);
    bool parallel = camera->height > 0;
    double distance = parallel ? bt_vec3_distance(camera->eye, camera->target) : depth;
    if (distance <= 0 || !can_zoom(distance, factor, anchor) ||
        (parallel && !can_zoom(camera->height, factor, anchor)))
        return;
    BtVec3 target = bt_vec3_add_scaled(camera->eye, ahead, depth);
    camera->target = bt_vec3_lerp(anchor, target, 1 / factor);
    camera->eye = bt_vec3_add_scaled(camera->target, ahead, -distance / factor);
    camera->height /= factor;
}

void bt_views_zoom(BtViews *views, BtPane pane, BtVec3 anchor, double factor)
{
    if (pane == BT_PANE_CANVAS)
        zoom_window(&views->window, views->plane, anchor, factor);
    else
        zoom_camera(&views->camera, anchor, factor);
}

void bt_camera_orbit(BtCamera *camera, BtVec2 by)
{
    BtProjection view = bt_projection_new(camera, 1, 1);
    BtVec3 z = bt_vec3_axis(2);
    double elevation = bt_degrees(asin(CLAMP(-view.ahead.z, -1, 1)));
    double rise = CLAMP(elevation + by.y * ORBIT_DEGREES_PER_PIXEL, -90, 90) - elevation;
    BtAffine tilt = bt_affine_rotation(camera->target, view.right, -rise);
    BtAffine turn = bt_affine_rotation(camera->target, z, -by.x * ORBIT_DEGREES_PER_PIXEL);
    BtAffine both = bt_affine_then(&tilt, &turn);
    camera->eye = bt_affine_point(&both, camera->eye);
    /* Near the poles z no longer says which way is up; nor may it undo a roll that the file gave. */
    BtVec3 up = bt_affine_vector(&both, view.up);
    camera->up = up.z > 0.01 && fabs(view.right.z) < 1e-9 ? z : up;
}

void bt_camera_face(BtCamera *camera, BtPlane plane)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    camera->up = bt_vec3_axis(axes.up);
    BtVec3 back = bt_vec3_cross(bt_vec3_axis(axes.right), camera->up);
    camera->eye = bt_vec3_add_scaled(camera->target, back, bt_vec3_distance(camera->eye, camera->target));
}

void bt_camera_set_parallel(BtCamera *camera, bool parallel)
{
    if (parallel == (camera->height > 0))
        return;
    if (camera->fov <= 0)
        camera->fov = BT_DEFAULT_FOV;
    double spread = 2 * tan(bt_radians(camera->fov) / 2);
    BtVec3 back = bt_vec3_sub(camera->eye, camera->target);
    if (parallel) {
        camera->height = spread * bt_vec3_length(back);
    } else {
        camera->eye = bt_vec3_add_scaled(camera->target, bt_vec3_unit(back), camera->height / spread);
        camera->height = 0;
    }
}

void bt_views_set_plane(BtViews *views, BtPlane plane, const BtScene *scene)
{
    BtPlaneAxes old = bt_plane_axes(views->plane), new = bt_plane_axes(plane);
    BtWindow *window = &views->window;
    BtVec3 middle = bt_box_is_empty(scene->hull) ? bt_vec3(0, 0, 0) : bt_box_center(scene->hull);
    double center[3];
    center[old.right] = (window->left + window->right) / 2;
    center[old.up] = (window->bottom + window->top) / 2;
    center[old.normal] = bt_vec3_get(middle, old.normal);
    double x = center[new.right], y = center[new.up], least = least_extent(bt_vec3(x, y, 0));
    double width = MAX(window->right - window->left, least),
           height = MAX(window->top - window->bottom, least);
    *window = (BtWindow){x - width / 2, y - height / 2, x + width / 2, y + height / 2};
    views->plane = plane;
}

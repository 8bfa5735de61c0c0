#include "view/navigate.h"

#include "model/picture.h"
#include "view/mapping.h"

#define EXPORT_FRAME_SHARE 0.92
#define SPHERE_FILL 0.95

BtView bt_views_get(const BtViews *views, BtPane pane)
{
    if (!bt_pane_is_canvas(pane))
        return (BtView){.is_camera = true, .camera = views->camera};
    if (pane == BT_PANE_CANVAS)
        return (BtView){.plane = views->plane, .window = views->window};
    BtPlane start = pane - BT_PANE_TOP;
    return (BtView){.plane = views->quarters[start].is_set ? views->quarters[start].plane : start,
                    .window = views->quarters[start].window};
}

void bt_views_set(BtViews *views, BtPane pane, const BtView *view)
{
    g_assert(view->is_camera != bt_pane_is_canvas(pane));
    if (view->is_camera) {
        views->camera = view->camera;
        views->has_camera = true;
    } else if (pane == BT_PANE_CANVAS) {
        views->plane = view->plane;
        views->window = view->window;
        views->has_window = true;
    } else {
        views->quarters[pane - BT_PANE_TOP].plane = view->plane;
        views->quarters[pane - BT_PANE_TOP].window = view->window;
        views->quarters[pane - BT_PANE_TOP].is_set = true;
    }
}

/* A window of one size for every plane, so that the three views share a scale and line up as on a drawing. */
static BtWindow common_window(BtPlane plane, BtBox box)
{
    BtVec2 size = {0, 0};
    for (BtPlane each = BT_PLANE_TOP; each <= BT_PLANE_RIGHT; each++) {
        BtVec2 own = bt_rect_size(bt_window_rect(bt_window_around(each, box)));
        size = bt_vec2(MAX(size.x, own.x), MAX(size.y, own.y));
    }
    return bt_rect_window(bt_rect_about(bt_rect_center(bt_window_rect(bt_window_around(plane, box))), size));
}

void bt_views_frame(BtViews *views, BtPane pane, const BtScene *scene, BtVec2 size)
{
    BtView view = bt_views_get(views, pane);
    if (view.is_camera) {
        BtCamera camera = views->has_camera ? views->camera : bt_camera_default();
        view.camera =
            bt_camera_frame(&camera, scene, views->frame_aspect > 0 ? views->frame_aspect : size.x / size.y);
    } else if (pane != BT_PANE_CANVAS && !bt_views_are_set(views, pane)) {
        view.window = common_window(view.plane, bt_scene_bounds(scene));
    } else {
        BtBox box = bt_scene_bounds(scene);
        for (int i = 0; i < scene->n_items; i++)
            if (!scene->items[i].hidden)
                box = bt_box_union(box, bt_picture_box(scene->items[i].result));
        view.window = bt_window_around(view.plane, box);
    }
    bt_views_set(views, pane, &view);
}

bool bt_views_are_set(const BtViews *views, BtPane pane)
{
    if (!bt_pane_is_canvas(pane))
        return views->has_camera;
    return pane == BT_PANE_CANVAS ? views->has_window : views->quarters[pane - BT_PANE_TOP].is_set;
}

BtVec2 bt_views_frame_size(const BtViews *views, BtPane pane, BtVec2 size)
{
    if (views->frame_aspect == 0)
        return size;
    double height =
        fmin(size.y, size.x / views->frame_aspect) * (pane == BT_PANE_VIEWPORT ? EXPORT_FRAME_SHARE : 1);
    return bt_vec2(height * views->frame_aspect, height);
}

BtProjection bt_views_projection(const BtViews *views, BtPane pane, BtVec2 size)
{
    g_assert(bt_views_are_set(views, pane));
    BtView view = bt_views_get(views, pane);
    if (view.is_camera) {
        BtProjection projection = bt_projection_new(&view.camera, size.x, size.y);
        projection.pixel *= size.y / bt_views_frame_size(views, pane, size).y;
        return projection;
    }

    const BtWindow *window = &view.window;
    BtPlaneAxes axes = bt_plane_axes(view.plane);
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

/* Moves the viewer along the picture's plane, or for a camera in any direction. */
static void shift_view(BtView *view, BtVec3 by)
{
    if (view->is_camera) {
        view->camera.eye = bt_vec3_add(view->camera.eye, by);
        view->camera.target = bt_vec3_add(view->camera.target, by);
        return;
    }
    BtPlaneAxes axes = bt_plane_axes(view->plane);
    BtWindow *window = &view->window;
    double x = bt_vec3_get(by, axes.right), y = bt_vec3_get(by, axes.up);
    *window = (BtWindow){window->left + x, window->bottom + y, window->right + x, window->top + y};
}

static void pan_at_depth(BtViews *views, BtPane pane, const BtProjection *projection, BtVec2 by, double depth)
{
    BtView view = bt_views_get(views, pane);
    double pixel = bt_projection_pixel_size(projection, depth);
    shift_view(&view, bt_vec3_add_scaled(bt_vec3_scale(projection->right, -by.x * pixel), projection->up,
                                         by.y * pixel));
    bt_views_set(views, pane, &view);
}

void bt_views_pan(BtViews *views, BtPane pane, BtVec2 size, BtVec2 by)
{
    BtProjection projection = bt_views_projection(views, pane, size);
    pan_at_depth(views, pane, &projection, by, bt_projection_depth(&projection, views->camera.target));
}

/* Zooming out stops before coordinates run out of range. */
static bool can_zoom(double extent, double factor, BtVec3 anchor)
{
    double zoomed = extent / factor;
    return factor > 1 ? zoomed > bt_least_extent(anchor) : zoomed < 1e12;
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
    BtView view = bt_views_get(views, pane);
    if (view.is_camera)
        zoom_camera(&view.camera, anchor, factor);
    else
        zoom_window(&view.window, view.plane, anchor, factor);
    bt_views_set(views, pane, &view);
}

void bt_views_follow(BtViews *views, BtPane pane, const BtAffine *map)
{
    BtView view = bt_views_get(views, pane);
    double factor = bt_affine_uniform_scale(map);
    if (view.is_camera) {
        view.camera.eye = bt_affine_point(map, view.camera.eye);
        view.camera.target = bt_affine_point(map, view.camera.target);
        view.camera.height *= factor;
    } else {
        BtPlaneAxes axes = bt_plane_axes(view.plane);
        double across = map->m[axes.right][3], up = map->m[axes.up][3];
        BtWindow was = view.window;
        view.window = (BtWindow){was.left * factor + across, was.bottom * factor + up,
                                 was.right * factor + across, was.top * factor + up};
    }
    if (view.is_camera || bt_window_check(&view.window, NULL))
        bt_views_set(views, pane, &view);
}

void bt_views_zoom_to_box(BtViews *views, BtPane pane, BtVec2 size, BtVec2 corner, BtVec2 opposite,
                          double depth)
{
    BtProjection projection = bt_views_projection(views, pane, size);
    BtVec2 middle = bt_vec2_lerp(corner, opposite, 0.5);
    double factor = MIN(size.x / fabs(corner.x - opposite.x), size.y / fabs(corner.y - opposite.y));
    pan_at_depth(views, pane, &projection, bt_vec2_sub(bt_vec2_scale(size, 0.5), middle), depth);
    bt_views_zoom(views, pane, bt_projection_from_pixel(&projection, middle, depth), factor);
}

/* Fits the box's ball, which no turn of the camera then takes out of the picture. */
static void fit_camera(BtCamera *camera, double radius, double aspect)
{
    double slope = tan(bt_radians(camera->fov > 0 ? camera->fov : BT_DEFAULT_FOV) / 2);
    double narrowing = SPHERE_FILL * MIN(aspect, 1);
    BtVec3 back = bt_vec3_unit(bt_vec3_sub(camera->eye, camera->target));
    camera->eye = bt_vec3_add_scaled(camera->target, back, radius / sin(atan(slope * narrowing)));
    if (camera->height > 0)
        camera->height = 2 * radius / narrowing;
}

void bt_views_frame_box(BtViews *views, BtPane pane, BtBox box, BtVec2 size)
{
    BtView view = bt_views_get(views, pane);
    BtProjection projection = bt_views_projection(views, pane, size);
    BtVec3 center = bt_box_center(box);
    double diagonal = bt_vec3_distance(box.min, box.max);
    shift_view(&view, bt_vec3_sub(center, view.is_camera ? view.camera.target : projection.eye));
    if (diagonal > bt_least_extent(center) && view.is_camera)
        fit_camera(&view.camera, diagonal / 2, size.x / size.y);
    else if (diagonal > bt_least_extent(center))
        view.window = bt_window_around(view.plane, box);
    bt_views_set(views, pane, &view);
}

void bt_views_set_plane(BtViews *views, BtPane pane, BtPlane plane, const BtScene *scene)
{
    BtView view = bt_views_get(views, pane);
    BtPlaneAxes old = bt_plane_axes(view.plane), new = bt_plane_axes(plane);
    BtWindow *window = &view.window;
    BtVec3 middle = bt_box_is_empty(scene->hull) ? bt_vec3(0, 0, 0) : bt_box_center(scene->hull);
    double center[3];
    center[old.right] = (window->left + window->right) / 2;
    center[old.up] = (window->bottom + window->top) / 2;
    center[old.normal] = bt_vec3_get(middle, old.normal);
    double x = center[new.right], y = center[new.up], least = bt_least_extent(bt_vec3(x, y, 0));
    double width = MAX(window->right - window->left, least),
           height = MAX(window->top - window->bottom, least);
    *window = (BtWindow){x - width / 2, y - height / 2, x + width / 2, y + height / 2};
    view.plane = plane;
    bt_views_set(views, pane, &view);
}

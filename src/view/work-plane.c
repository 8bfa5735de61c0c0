#include "view/work-plane.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"

#define FRAME_MARGIN 0.08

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

BtPlane bt_projection_plane(const BtProjection *projection)
{
    BtVec3 ahead = projection->ahead;
    if (fabs(ahead.z) > MAX(fabs(ahead.x), fabs(ahead.y)))
        return BT_PLANE_TOP;
    return fabs(ahead.x) > fabs(ahead.y) ? BT_PLANE_RIGHT : BT_PLANE_FRONT;
}

double bt_least_extent(BtVec3 place)
{
    return 1e-10 * MAX(bt_vec3_length(place), 1e-2);
}

bool bt_window_check(const BtWindow *window, GError **error)
{
    if (!(window->left < window->right && window->bottom < window->top))
        return bt_fail(error,
                       _("a window’s left must be less than its right, and its bottom less than its top"));
    if (MAX(MAX(-window->left, window->right), MAX(-window->bottom, window->top)) > BT_MAX_NUMBER)
        return bt_fail(error, _("a window’s sides must lie within ±1e15"));
    /* Half, so that whatever zooming reaches passes. */
    if (MIN(window->right - window->left, window->top - window->bottom) <
        bt_least_extent(bt_vec3(window->left, window->bottom, 0)) / 2)
        return bt_fail(error,
                       _("the window is too small for its distance from the origin; the limit is 1 to 1e10"));
    return true;
}

BtWindow bt_window_around(BtPlane plane, BtBox box)
{
    if (bt_box_is_empty(box))
        return (BtWindow){-100, -100, 100, 100};
    BtPlaneAxes axes = bt_plane_axes(plane);
    BtWindow window = {bt_vec3_get(box.min, axes.right), bt_vec3_get(box.min, axes.up),
                       bt_vec3_get(box.max, axes.right), bt_vec3_get(box.max, axes.up)};
    double margin = FRAME_MARGIN * MAX(window.right - window.left, window.top - window.bottom);
    if (margin == 0)
        margin = MAX(bt_box_size(box), 1);
    margin = MAX(margin, bt_least_extent(box.max));
    return (BtWindow){window.left - margin, window.bottom - margin, window.right + margin,
                      window.top + margin};
}

#include "tools/gesture-guides.h"

#include "view/pick.h"

#define ARC_RADIUS 44
#define ARC_PIECES 48

static bool is_shift(const BtGesture *gesture)
{
    return gesture->kind == BT_GESTURE_MOVE || gesture->kind == BT_GESTURE_PIVOT;
}

static BtVec3 shifted_grip(const BtGesture *gesture)
{
    return bt_vec3_add(gesture->grip, bt_affine_vector(&gesture->axes, gesture->amount));
}

void bt_gesture_draw_guides(const BtGesture *gesture, const BtProjection *view, BtDisplayList *list)
{
    BtVec3 through = is_shift(gesture) ? gesture->grip : gesture->origin;
    double pixel = fabs(bt_projection_pixel_size(view, bt_projection_depth(view, through)));
    double reach = bt_vec3_distance(through, view->eye) + pixel * (view->width + view->height);
    BtAxisSet shown = gesture->lock;
    if (gesture->kind == BT_GESTURE_ROTATE && (shown & (shown - 1)))
        shown = ~shown;
    for (int i = 0; i < 3; i++) {
        BtVec3 axis = bt_affine_column(&gesture->axes, i);
        if (bt_axis_set_has(shown, i))
            bt_display_list_add_line(list, BT_STYLE_AXIS_X + i, bt_vec3_add_scaled(through, axis, -reach),
                                     bt_vec3_add_scaled(through, axis, reach));
    }
    if (gesture->kind == BT_GESTURE_MOVE)
        bt_display_list_add_line(list, BT_STYLE_GUIDE, through, shifted_grip(gesture));
    else
        bt_display_list_add_marker(list, BT_STYLE_PIVOT, is_shift(gesture) ? shifted_grip(gesture) : through);
}

/* A sector from where the turn began to where it is. */
static void draw_sector(const BtGesture *gesture, BtVec3 start, const BtProjection *view, BtDisplayList *list)
{
    BtVec3 axis = bt_gesture_turning_axis(gesture, view), points[ARC_PIECES + 3], hit;
    BtVec2 pixel;
    if (bt_projection_to_pixel(view, start, &pixel) &&
        bt_pick_on_plane(view, pixel, gesture->origin, axis, &hit))
        start = hit;
    BtVec3 arm = bt_vec3_sub(start, gesture->origin);
    arm = bt_vec3_unit(bt_vec3_across(arm, axis));
    double radius = ARC_RADIUS * bt_projection_pixel_size(view, bt_projection_depth(view, gesture->origin));
    points[0] = points[ARC_PIECES + 2] = gesture->origin;
    for (int i = 0; i <= ARC_PIECES; i++) {
        BtAffine turn =
            bt_affine_rotation(gesture->origin, axis, fmod(gesture->amount.x, 360) * i / ARC_PIECES);
        points[i + 1] = bt_affine_point(&turn, bt_vec3_add_scaled(gesture->origin, arm, radius));
    }
    bt_display_list_add_polyline(list, BT_STYLE_HANDLE, points, G_N_ELEMENTS(points));
}

void bt_gesture_draw_at_pointer(const BtGesture *gesture, BtVec3 start, const BtPointer *pointer,
                                const char *label, BtDisplayList *list)
{
    const BtProjection *view = &pointer->projection;
    BtVec3 tip = bt_projection_from_pixel(view, pointer->pixel, bt_projection_depth(view, start));
    if (gesture->kind == BT_GESTURE_ROTATE)
        draw_sector(gesture, start, view, list);
    if (gesture->kind == BT_GESTURE_ROTATE || (gesture->kind == BT_GESTURE_SCALE && !gesture->lever))
        bt_display_list_add_line(list, BT_STYLE_GUIDE, gesture->origin, tip);
    /* Below the pointer, since a snap's name stands above it. */
    BtVec2 below = {CLAMP(pointer->pixel.x, 0, view->width), CLAMP(pointer->pixel.y + 46, 0, view->height)};
    bt_display_list_add_label(list, BT_STYLE_HANDLE,
                              bt_projection_from_pixel(view, below, bt_projection_depth(view, start)), label);
}

#include "tools/gesture.h"

#include "tools/snapping.h"
#include "view/pick.h"

/* An axis seen more nearly end on than this sine, or a plane more nearly edge on, cannot follow a pointer. */
#define GRAZING 0.1
/* Nearer to the origin than this many pixels, the pointer's distance from it is too touchy to scale by. */
#define SHORTEST_RADIUS 60
/* From this many pixels out, the pointer can tell tenths of a degree apart. */
#define FINE_RADIUS 250

static BtVec3 first_axis(const BtGesture *gesture, BtAxisSet set)
{
    return bt_affine_column(&gesture->axes, g_bit_nth_lsf(set, -1));
}

/* Its coordinates along those of the gesture's axes that are in the set; the others are zero. */
static BtVec3 along_axes(const BtGesture *gesture, BtAxisSet set, BtVec3 vector)
{
    double parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = bt_axis_set_has(set, i) ? bt_vec3_dot(vector, bt_affine_column(&gesture->axes, i)) : 0;
    return bt_vec3(parts[0], parts[1], parts[2]);
}

static BtVec3 part_along(const BtGesture *gesture, BtAxisSet set, BtVec3 vector)
{
    return bt_affine_vector(&gesture->axes, along_axes(gesture, set, vector));
}

void bt_gesture_set_factor(BtGesture *gesture, double factor)
{
    BtAxisSet set = bt_gesture_free_axes(gesture);
    gesture->amount = bt_vec3(bt_axis_set_has(set, 0) ? factor : 1, bt_axis_set_has(set, 1) ? factor : 1,
                              bt_axis_set_has(set, 2) ? factor : 1);
}

void bt_gesture_reset(BtGesture *gesture)
{
    gesture->amount = gesture->kind == BT_GESTURE_SCALE ? bt_vec3(1, 1, 1) : bt_vec3(0, 0, 0);
}

static double round_to(double number, double step)
{
    return bt_round_to_pixel(bt_vec3(number, 0, 0), step).x;
}

/* The pointer's travel, as seen at the point that it holds. */
typedef struct {
    const BtProjection *view;
    BtVec3 hold;
    BtVec2 from, to; /* where that point shows, and where it should */
    double pixel;    /* the size of one there */
} Pull;

static double slide_along(const Pull *pull, BtVec3 unit)
{
    BtVec2 ahead;
    if (!bt_projection_to_pixel(pull->view, bt_vec3_add_scaled(pull->hold, unit, pull->pixel), &ahead))
        return 0;
    BtVec2 way = bt_vec2_sub(ahead, pull->from), travel = bt_vec2_sub(pull->to, pull->from);
    if (bt_vec2_dot(way, way) < GRAZING * GRAZING)
        return -travel.y * pull->pixel;
    double pixels = bt_vec2_dot(travel, way) / bt_vec2_dot(way, way);
    if (pull->view->parallel)
        return pixels * pull->pixel;
    /* Perspective stretches the line, without bound toward its vanishing point. */
    double recession = bt_vec3_dot(unit, pull->view->ahead) * pull->view->pixel;
    return pixels * pull->pixel / fmax(1 + recession * (1 - pixels), 0.05);
}

static bool faces(const BtProjection *view, BtVec2 pixel, BtVec3 normal)
{
    return fabs(bt_vec3_dot(bt_projection_ray(view, pixel).direction, normal)) > GRAZING;
}

static BtVec3 slide_within(const BtGesture *gesture, const Pull *pull)
{
    if (bt_axis_set_count(gesture->lock) == 1) {
        BtVec3 axis = first_axis(gesture, gesture->lock);
        return bt_vec3_scale(axis, slide_along(pull, axis));
    }
    const BtProjection *view = pull->view;
    BtVec3 place = bt_projection_from_pixel(view, pull->to, bt_projection_depth(view, pull->hold)), hit;
    if (gesture->lock) {
        BtVec3 normal = first_axis(gesture, ~gesture->lock);
        if (faces(view, pull->from, normal) && bt_pick_on_plane(view, pull->to, pull->hold, normal, &hit))
            place = hit;
    }
    return bt_vec3_sub(place, pull->hold);
}

static bool reaches_zero(BtVec3 snapped, BtVec3 free)
{
    return (snapped.x == 0 && free.x != 0) || (snapped.y == 0 && free.y != 0) ||
           (snapped.z == 0 && free.z != 0);
}

static BtVec3 snap(const BtGesture *gesture, BtEditor *editor, const BtPointer *pointer, BtVec3 free)
{
    /* On a line there is no angle for Shift to hold, and the way along it is no news. */
    bool on_line = gesture->lever || bt_axis_set_count(gesture->lock) == 1;
    BtPointer plain = *pointer;
    plain.shift &= !on_line;
    /* The pivot may meet the selection too, which stays behind. */
    BtVec3 place = (gesture->kind == BT_GESTURE_PIVOT ? bt_snap_marker : bt_snap_move)(editor, &plain,
                                                                                       gesture->grip, free);
    if (!on_line || !editor->aids.mark.has_guide)
        return place;
    bt_snap_end(editor);
    /* A guide rounds the place, which would spoil a round distance. */
    return bt_aids_snap_to(&editor->aids, BT_SNAP_GRID) || reaches_zero(place, free) ? place : free;
}

static void follow_move(BtGesture *gesture, BtEditor *editor, const Pull *pull, const BtPointer *pointer)
{
    BtAxisSet set = bt_gesture_free_axes(gesture);
    gesture->amount = bt_round_to_pixel(along_axes(gesture, set, slide_within(gesture, pull)), pull->pixel);
    BtVec3 free = bt_vec3_add(gesture->grip, bt_affine_vector(&gesture->axes, gesture->amount));
    BtVec3 snapped = snap(gesture, editor, pointer, free);
    if (!bt_vec3_equal(snapped, free))
        gesture->amount = along_axes(gesture, set, bt_vec3_sub(snapped, gesture->grip));
}

BtVec3 bt_gesture_turning_axis(const BtGesture *gesture, const BtProjection *view)
{
    if (!gesture->lock)
        return bt_vec3_scale(view->ahead, -1);
    return first_axis(gesture, bt_axis_set_count(gesture->lock) == 1 ? gesture->lock : ~gesture->lock);
}

/* In the plane of the turn where that faces the viewer, and otherwise on the screen. */
static double angle_swept(const BtGesture *gesture, BtVec2 center, BtVec2 start, const BtPointer *pointer)
{
    const BtProjection *view = &pointer->projection;
    BtVec3 axis = bt_gesture_turning_axis(gesture, view), from, to;
    double facing = -bt_vec3_dot(bt_projection_ray(view, center).direction, axis);
    if (fabs(facing) > 2 * GRAZING && bt_pick_on_plane(view, start, gesture->origin, axis, &from) &&
        bt_pick_on_plane(view, pointer->pixel, gesture->origin, axis, &to)) {
        from = bt_vec3_sub(from, gesture->origin);
        to = bt_vec3_sub(to, gesture->origin);
        return bt_degrees(atan2(bt_vec3_dot(bt_vec3_cross(from, to), axis), bt_vec3_dot(from, to)));
    }
    BtVec2 a = bt_vec2_sub(start, center), b = bt_vec2_sub(pointer->pixel, center);
    return bt_degrees(atan2(a.y * b.x - a.x * b.y, bt_vec2_dot(a, b))) * (facing < 0 ? -1 : 1);
}

static void follow_turn(BtGesture *gesture, BtEditor *editor, BtVec2 start, const BtPointer *pointer)
{
    BtVec2 center;
    if (!bt_projection_to_pixel(&pointer->projection, gesture->origin, &center))
        return;
    double angle = angle_swept(gesture, center, start, pointer);
    angle += 360 * round((gesture->amount.x - angle) / 360);
    angle = round_to(angle, bt_vec2_distance(center, pointer->pixel) > FINE_RADIUS ? 0.1 : 1);
    gesture->amount.x = bt_snap_angle(editor, pointer, angle);
}

static void follow_radius(BtGesture *gesture, BtVec2 start, const BtPointer *pointer)
{
    BtVec2 center;
    if (!bt_projection_to_pixel(&pointer->projection, gesture->origin, &center))
        return;
    double before = bt_vec2_distance(start, center), now = bt_vec2_distance(pointer->pixel, center);
    bt_gesture_set_factor(gesture, round_to(1 + (now - before) / fmax(before, SHORTEST_RADIUS), 0.01));
}

static void follow_lever(BtGesture *gesture, BtEditor *editor, const Pull *pull, const BtPointer *pointer)
{
    BtVec3 lever = part_along(gesture, gesture->lever, bt_vec3_sub(gesture->hold, gesture->origin));
    double factor = 1 + slide_along(pull, bt_vec3_unit(lever)) / fmax(bt_vec3_length(lever), pull->pixel);
    double size = bt_vec3_get(gesture->size, g_bit_nth_lsf(gesture->lever, -1));
    factor =
        gesture->snaps && size > 0 ? round_to(factor * size, pull->pixel) / size : round_to(factor, 0.01);

    BtVec3 arm = part_along(gesture, gesture->lever, bt_vec3_sub(gesture->grip, gesture->origin));
    if (gesture->snaps && bt_vec3_length(arm) > pull->pixel) {
        BtVec3 free = bt_vec3_add_scaled(gesture->grip, arm, factor - 1);
        factor +=
            bt_vec3_dot(bt_vec3_sub(snap(gesture, editor, pointer, free), free), arm) / bt_vec3_dot(arm, arm);
    }
    bt_gesture_set_factor(gesture, factor);
}

static void follow_shear(BtGesture *gesture, const Pull *pull)
{
    double height =
        bt_vec3_dot(bt_vec3_sub(gesture->hold, gesture->origin), first_axis(gesture, gesture->lever));
    double slide = slide_along(pull, first_axis(gesture, gesture->lock));
    gesture->amount.x = round_to(slide / copysign(fmax(fabs(height), pull->pixel), height), 0.01);
}

void bt_gesture_follow(BtGesture *gesture, BtEditor *editor, BtVec2 start, const BtPointer *pointer)
{
    const BtProjection *view = &pointer->projection;
    Pull pull = {view, gesture->hold,
                 .pixel = bt_projection_pixel_size(view, bt_projection_depth(view, gesture->hold))};
    if (!bt_projection_to_pixel(view, gesture->hold, &pull.from))
        return;
    pull.to = bt_vec2_add(pull.from, bt_vec2_sub(pointer->pixel, start));
    if (gesture->kind == BT_GESTURE_ROTATE)
        follow_turn(gesture, editor, start, pointer);
    else if (gesture->kind == BT_GESTURE_SHEAR)
        follow_shear(gesture, &pull);
    else if (gesture->kind != BT_GESTURE_SCALE)
        follow_move(gesture, editor, &pull, pointer);
    else if (gesture->lever)
        follow_lever(gesture, editor, &pull, pointer);
    else
        follow_radius(gesture, start, pointer);
}

BtAffine bt_gesture_map(const BtGesture *gesture, const BtProjection *view)
{
    BtVec3 amount = gesture->amount;
    if (gesture->kind == BT_GESTURE_ROTATE)
        return bt_affine_rotation(gesture->origin, bt_gesture_turning_axis(gesture, view), amount.x);
    if (gesture->kind == BT_GESTURE_SHEAR)
        return bt_affine_shear(gesture->origin, first_axis(gesture, gesture->lock),
                               first_axis(gesture, gesture->lever), amount.x);
    if (gesture->kind != BT_GESTURE_SCALE)
        return bt_affine_translation(bt_affine_vector(&gesture->axes, amount));
    if (!gesture->own_axes)
        return bt_affine_scaling(gesture->origin, amount);
    BtAffine to_origin = bt_affine_translation(gesture->origin);
    BtAffine frame = bt_affine_then(&gesture->axes, &to_origin);
    BtAffine scaling = bt_affine_scaling(bt_vec3(0, 0, 0), amount);
    return bt_affine_in_frame(&scaling, &frame);
}

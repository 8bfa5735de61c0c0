#include "tools/pointer.h"

#include "view/pick.h"

static double round_to_power(double x, double exponent)
{
    /* Dividing by a whole power gives the double nearest the decimal; multiplying by its inverse does not. */
    double power = pow(10, fabs(exponent));
    return (exponent < 0 ? round(x * power) / power : round(x / power) * power) + 0.0;
}

BtVec3 bt_round_to_pixel(BtVec3 point, double pixel)
{
    double exponent = floor(log10(pixel));
    return bt_vec3(round_to_power(point.x, exponent), round_to_power(point.y, exponent),
                   round_to_power(point.z, exponent));
}

BtPlane bt_pointer_plane(const BtPointer *pointer)
{
    BtVec3 ahead = pointer->projection.ahead;
    /* The ground serves until it is seen too flat to draw on. */
    if (fabs(ahead.z) > 0.2)
        return BT_PLANE_TOP;
    return fabs(ahead.x) > fabs(ahead.y) ? BT_PLANE_RIGHT : BT_PLANE_FRONT;
}

bool bt_pointer_place(const BtPointer *pointer, BtVec3 *place)
{
    return bt_pointer_place_at(pointer, bt_vec3(0, 0, 0), place);
}

bool bt_pointer_place_at(const BtPointer *pointer, BtVec3 level, BtVec3 *place)
{
    const BtProjection *projection = &pointer->projection;
    BtVec3 normal = bt_vec3_axis(bt_plane_axes(bt_pointer_plane(pointer)).normal), hit;
    if (!bt_pick_on_plane(projection, pointer->pixel, level, normal, &hit))
        return false;
    hit = bt_round_to_pixel(hit, bt_projection_pixel_size(projection, bt_projection_depth(projection, hit)));
    *place = bt_vec3_add(bt_vec3_sub(hit, bt_vec3_mul(hit, normal)), bt_vec3_mul(level, normal));
    return true;
}

double bt_pointer_distance(const BtPointer *pointer, BtVec3 point)
{
    BtVec2 pixel;
    return bt_projection_to_pixel(&pointer->projection, point, &pixel)
               ? bt_vec2_distance(pixel, pointer->pixel)
               : INFINITY;
}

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

bool bt_pointer_place(const BtPointer *pointer, BtVec3 *place)
{
    const BtProjection *projection = &pointer->projection;
    BtVec3 ahead = projection->ahead;
    /* The ground serves until it is seen too flat to draw on. */
    int normal = fabs(ahead.x) > fabs(ahead.y) ? 0 : 1;
    if (fabs(ahead.z) > 0.2)
        normal = 2;
    if (!bt_pick_on_plane(projection, pointer->pixel, bt_vec3(0, 0, 0), bt_vec3_axis(normal), place))
        return false;
    *place = bt_round_to_pixel(*place,
                               bt_projection_pixel_size(projection, bt_projection_depth(projection, *place)));
    return true;
}

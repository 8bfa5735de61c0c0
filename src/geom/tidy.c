#include "geom/tidy.h"

double bt_number_tidy(double number, double size)
{
    if (!(size > 1e-100))
        return number;
    double scale = pow(10, 8 - ceil(log10(size))), rounded = round(number * scale) / scale;
    return fabs(rounded - number) <= 3e-13 * size ? rounded + 0.0 : number;
}

BtVec3 bt_point_tidy(BtVec3 point, double size)
{
    return bt_vec3(bt_number_tidy(point.x, size), bt_number_tidy(point.y, size),
                   bt_number_tidy(point.z, size));
}

BtCurve *bt_curve_tidy(const BtCurve *curve)
{
    g_autofree BtVec3 *points = g_new(BtVec3, curve->basis.count);
    for (int i = 0; i < curve->basis.count; i++)
        points[i] = bt_point_tidy(curve->points[i], bt_box_size(curve->hull));
    return bt_curve_new(&curve->basis, points, curve->weights);
}

#include "geom/own-axes.h"

/* A length below this fraction of a shape's size gives no direction. */
#define NEGLIGIBLE 1e-10

/* The longest offset from the first point, less its parts along some unit vectors at right angles. Of equals
 * the first wins, so that rounding cannot flip the axes of a symmetric shape. */
static BtVec3 farthest(const BtVec3 *points, int count, const BtVec3 *ignored, int n_ignored)
{
    BtVec3 best = {0, 0, 0};
    for (int i = 1; i < count; i++) {
        BtVec3 offset = bt_vec3_sub(points[i], points[0]);
        for (int k = 0; k < n_ignored; k++)
            offset = bt_vec3_across(offset, ignored[k]);
        if (bt_vec3_dot(offset, offset) > bt_vec3_dot(best, best) * (1 + 1e-9))
            best = offset;
    }
    return best;
}

/* Where `x` or `y` is negligible beside `size`, the world's axes stand in. */
static BtAffine axes_from(BtVec3 x, BtVec3 y, double size)
{
    x = bt_vec3_length(x) > NEGLIGIBLE * size ? bt_vec3_unit(x) : bt_vec3_axis(0);
    y = bt_vec3_across(y, x);
    y = bt_vec3_length(y) > NEGLIGIBLE * size ? bt_vec3_unit(y) : bt_vec3_perpendicular(x);
    return bt_affine_from_frame(bt_vec3(0, 0, 0), x, y, bt_vec3_unit(bt_vec3_cross(x, y)));
}

/* From end to end of a row of points, or along its first leg if it is closed. */
static BtVec3 heading(const BtVec3 *points, const BtBasis *basis, gsize stride, double size)
{
    BtVec3 way = bt_vec3_sub(points[(basis->count - 1) * stride], points[0]);
    if (basis->periodic)
        way = bt_vec3(0, 0, 0);
    for (int i = 1; i < basis->count && bt_vec3_length(way) <= NEGLIGIBLE * size; i++)
        way = bt_vec3_sub(points[i * stride], points[0]);
    return way;
}

BtAffine bt_curve_own_axes(const BtCurve *curve)
{
    double size = bt_box_size(curve->hull);
    BtVec3 x = heading(curve->points, &curve->basis, 1, size), unit = bt_vec3_unit(x);
    return axes_from(x, farthest(curve->points, curve->basis.count, &unit, 1), size);
}

BtAffine bt_surface_own_axes(const BtSurface *surface)
{
    double size = bt_box_size(surface->hull);
    gsize n_u = surface->basis[BT_U].count, n_v = surface->basis[BT_V].count;
    BtVec3 x = {0, 0, 0}, y = x;
    for (gsize j = 0; j < n_v; j++)
        x = bt_vec3_add(x, heading(surface->points + j, &surface->basis[BT_U], n_v, size));
    for (gsize i = 0; i < n_u; i++)
        y = bt_vec3_add(y, heading(surface->points + i * n_v, &surface->basis[BT_V], 1, size));
    return axes_from(x, y, size);
}

BtAffine bt_affine_own_axes(const BtAffine *map)
{
    return axes_from(bt_vec3_unit(bt_affine_column(map, 0)), bt_vec3_unit(bt_affine_column(map, 1)), 1);
}

int bt_points_dimension(const BtVec3 *points, int count, double size)
{
    BtVec3 found[3];
    for (int dimension = 0; dimension < 3; dimension++) {
        BtVec3 offset = farthest(points, count, found, dimension);
        if (bt_vec3_length(offset) <= NEGLIGIBLE * size)
            return dimension;
        found[dimension] = bt_vec3_unit(offset);
    }
    return 3;
}

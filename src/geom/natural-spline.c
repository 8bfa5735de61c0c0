#include "geom/natural-spline.h"

/* The derivative at each point, from the tridiagonal equations of continuous curvature. */
static BtVec3 *solve_slopes(const BtVec3 *points, const double *at, int count, const BtVec3 tangents[2])
{
    BtVec3 *slopes = g_new0(BtVec3, count);
    g_autofree double *upper = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        double before = i > 0 ? 1 / (at[i] - at[i - 1]) : 0,
               after = i < count - 1 ? 1 / (at[i + 1] - at[i]) : 0, own = 2 * (before + after);
        BtVec3 right = bt_vec3_add(
            bt_vec3_scale(bt_vec3_sub(points[i], points[MAX(i - 1, 0)]), 3 * before * before),
            bt_vec3_scale(bt_vec3_sub(points[MIN(i + 1, count - 1)], points[i]), 3 * after * after));
        if ((i == 0 || i == count - 1) && bt_vec3_length(tangents[i > 0]) > 0) {
            slopes[i] = bt_vec3_unit(tangents[i > 0]);
            continue;
        }
        own -= i > 0 ? before * upper[i - 1] : 0;
        upper[i] = after / own;
        slopes[i] = bt_vec3_scale(bt_vec3_add_scaled(right, slopes[MAX(i - 1, 0)], -before), 1 / own);
    }
    for (int i = count - 2; i >= 0; i--)
        slopes[i] = bt_vec3_add_scaled(slopes[i], slopes[i + 1], -upper[i]);
    return slopes;
}

BtCurve *bt_curve_natural(const BtVec3 *points, int count, const BtVec3 tangents[2])
{
    g_autofree double *knots = g_new0(double, count + 6);
    double *at = knots + 3;
    for (int i = 1; i < count + 3; i++)
        at[i] = i < count
                    ? fmax(at[i - 1] + bt_vec3_distance(points[i - 1], points[i]), at[i - 1] * (1 + 1e-12))
                    : at[i - 1];
    g_autofree BtVec3 *slopes = solve_slopes(points, at, count, tangents),
                      *control = g_new0(BtVec3, count + 2);

    /* Control point i + 1 lies on the line through the inner Bézier points of the span after point i. */
    control[0] = points[0];
    control[count + 1] = points[count - 1];
    control[count] =
        bt_vec3_add_scaled(points[count - 1], slopes[count - 1], (at[count - 2] - at[count - 1]) / 3);
    for (int i = 0; i < count - 1; i++) {
        double width = at[i + 1] - at[i];
        BtVec3 first = bt_vec3_add_scaled(points[i], slopes[i], width / 3),
               second = bt_vec3_add_scaled(points[i + 1], slopes[i + 1], -width / 3);
        control[i + 1] = bt_vec3_lerp(first, second, (at[i - 1] - at[i]) / width);
    }
    return bt_curve_new(&(BtBasis){3, count + 2, false, knots}, control, NULL);
}

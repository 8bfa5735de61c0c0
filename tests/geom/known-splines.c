#include "geom/known-splines.h"

BtCurve *known_bezier(int count, const BtVec3 *points, const double *weights)
{
    return bt_curve_new(&(BtBasis){count - 1, count}, points, weights);
}

BtCurve *known_polyline(int count, const BtVec3 *points)
{
    return bt_curve_new(&(BtBasis){1, count}, points, NULL);
}

BtSurface *known_patch(int rows, int columns, const BtVec3 *points)
{
    return bt_surface_new((BtBasis[]){{rows - 1, rows}, {columns - 1, columns}}, points, NULL);
}

BtCurve *known_arc(void)
{
    return known_bezier(3, (BtVec3[]){{1, 0}, {1, 1}, {0, 1}}, (double[]){1, 1, 2});
}

BtCurve *known_circle(BtVec3 center, double radius)
{
    BtVec3 points[9];
    double weights[9];
    for (int i = 0; i < 9; i++) {
        weights[i] = i % 2 ? M_SQRT1_2 : 1;
        points[i] =
            bt_vec3_add_scaled(center, bt_vec3(round(cos(i * G_PI_4)), round(sin(i * G_PI_4)), 0), radius);
    }
    return bt_curve_new(&(BtBasis){2, 9, false, (double[]){0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}}, points,
                        weights);
}

BtSurface *known_revolution(const BtCurve *profile)
{
    g_autoptr(BtCurve) turn = known_circle(bt_vec3(0, 0, 0), 1);
    int columns = profile->basis.count, n_points = turn->basis.count * columns;
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    g_autofree double *weights = g_new(double, n_points);
    for (int k = 0; k < n_points; k++) {
        BtVec3 around = turn->points[k / columns], along = profile->points[k % columns];
        points[k] = bt_vec3(around.x * along.x, along.y, -around.y * along.x);
        weights[k] = turn->weights[k / columns] * (profile->weights ? profile->weights[k % columns] : 1);
    }
    return bt_surface_new((BtBasis[]){turn->basis, profile->basis}, points, weights);
}

BtSurface *known_torus(double major, double minor)
{
    g_autoptr(BtCurve) profile = known_circle(bt_vec3(major, 0, 0), minor);
    return known_revolution(profile);
}

static double *textbook_functions(const BtBasis *basis, double t)
{
    const double *knots = basis->knots;
    int n = bt_basis_n_knots(basis) - 1;
    double *values = g_new0(double, n);
    for (int i = 0; i < n; i++)
        values[i] = knots[i] <= t && t < knots[i + 1];
    for (int p = 1; p <= basis->degree; p++) {
        for (int i = 0; i < n - p; i++) {
            double rise = knots[i + p] - knots[i], fall = knots[i + p + 1] - knots[i + 1];
            values[i] = (rise > 0 ? (t - knots[i]) / rise * values[i] : 0) +
                        (fall > 0 ? (knots[i + p + 1] - t) / fall * values[i + 1] : 0);
        }
    }
    return values;
}

BtVec3 textbook_curve_point(const BtCurve *curve, double t)
{
    BtSurface sheet = {{curve->basis, {0, 1, false, (double[]){0, 1}}}, curve->points, curve->weights};
    return textbook_surface_point(&sheet, t, 0);
}

BtVec3 textbook_surface_point(const BtSurface *surface, double u, double v)
{
    const BtBasis *basis = surface->basis;
    g_autofree double *in_u = textbook_functions(&basis[BT_U], u);
    g_autofree double *in_v = textbook_functions(&basis[BT_V], v);
    BtVec4 sum = {0};
    for (int i = 0; i < bt_basis_n_functions(&basis[BT_U]); i++) {
        for (int j = 0; j < bt_basis_n_functions(&basis[BT_V]); j++) {
            int index = i % basis[BT_U].count * basis[BT_V].count + j % basis[BT_V].count;
            BtVec4 point =
                bt_vec4_weigh(surface->points[index], surface->weights ? surface->weights[index] : 1);
            sum = bt_vec4_add_scaled(sum, point, in_u[i] * in_v[j]);
        }
    }
    return bt_vec4_project(sum);
}

BtVec3 curve_point_at_fraction(const BtCurve *curve, double fraction)
{
    return bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), fraction));
}

BtVec3 surface_point_at_fractions(const BtSurface *surface, double s, double t)
{
    return bt_surface_point(surface, bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), s),
                            bt_interval_at(bt_basis_domain(&surface->basis[BT_V]), t));
}

BtAffine known_placement(int index)
{
    static const double scales[N_PLACEMENTS] = {1, 1e-3, 1e4, 1}, shifts[N_PLACEMENTS] = {0, 0, 0, 1e6};
    double scale = scales[index];
    BtAffine turn = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3(1, 2, 3), 40);
    BtAffine place = bt_affine_from_frame(bt_vec3(shifts[index], -shifts[index], shifts[index]),
                                          bt_vec3(scale, 0, 0), bt_vec3(0, scale, 0), bt_vec3(0, 0, scale));
    return bt_affine_then(&turn, &place);
}

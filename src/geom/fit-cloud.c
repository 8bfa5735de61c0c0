#include "geom/fit-cloud.h"

#include "geom/balance.h"
#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/conic.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/outward.h"
#include "geom/sample.h"

#include <glib/gi18n.h>

/* Up to this many control points, it is worth trying to do with one fewer. */
#define FEW_POINTS 40
#define MOST_MISSES 3
/* Just enough to settle the parts of a net that have no points near them. */
#define STIFFNESS 1e-7
#define TURNS 90

static BtCurve *through_corners(const BtVec3 *points, const bool *corners, int count, BtFitGoal goal,
                                GError **error)
{
    g_autoptr(GPtrArray) runs = bt_curves_new();
    for (int first = 0, last = 1; last < count; last++) {
        if (last < count - 1 && !(corners && corners[last]))
            continue;
        bool is_whole = first == 0 && last == count - 1;
        BtCurve *run = bt_curve_interpolate(points + first, last - first + 1, 3, is_whole && goal.periodic,
                                            BT_SPACING_CENTRIPETAL, NULL, error);
        if (!run || is_whole)
            return run;
        g_ptr_array_add(runs, run);
        first = last;
    }
    if (runs->len == 0)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("a curve needs at least 2 different points"));
    return runs->len > 0 ? bt_curves_chain(runs, false) : NULL;
}

/* It stops once it has passed `enough`. Of very many points, each is first sought near the one before. */
static double farthest_from(const BtCurve *curve, const BtVec3 *points, int count, double enough)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtProjector) projector = bt_projector_new(&strip);
    double farthest = 0, t = bt_basis_domain(&curve->basis).min;
    for (int i = 0; i < count && farthest <= enough; i++) {
        BtVec3 d[2];
        for (int step = 0; step < 3; step++) {
            bt_curve_derivatives(curve, t, 1, d);
            t = bt_basis_confine(&curve->basis, t + bt_vec3_dot(bt_vec3_sub(points[i], d[0]), d[1]) /
                                                        fmax(bt_vec3_dot(d[1], d[1]), DBL_MIN));
        }
        if (bt_vec3_distance(d[0], points[i]) <= farthest)
            continue;
        BtClosest closest = bt_projector_find(projector, points[i]);
        farthest = fmax(farthest, closest.distance);
        t = closest.u;
    }
    return farthest;
}

BtCurve *bt_curve_fit_measured(const BtVec3 *points, const bool *corners, int count, BtFitGoal goal,
                               double *deviation, GError **error)
{
    /* The curve through them says what lies between, which keeps a fit from looping where they are sparse. */
    g_autoptr(BtCurve) through = through_corners(points, corners, count, goal, error);
    BtCurve *best = through ? bt_curve_fit_curve(through, goal, NULL, error) : NULL;
    if (!best)
        return NULL;
    /* Only the points need to be within the tolerance. */
    int n_corners = 0;
    for (int i = 1; corners && i < count - 1; i++)
        n_corners += corners[i];
    int fewest = MAX((n_corners + 1) * goal.degree + 1, 3);
    for (int fewer = best->basis.count - 1;
         goal.count == 0 && fewer >= MAX(fewest, best->basis.count - MOST_MISSES) && fewer < FEW_POINTS;
         fewer--) {
        g_autoptr(BtCurve) tried =
            bt_curve_fit_curve(through, (BtFitGoal){goal.degree, goal.periodic, fewer}, NULL, NULL);
        if (tried && farthest_from(tried, points, count, goal.tolerance) <= goal.tolerance) {
            bt_curve_unref(best);
            best = g_steal_pointer(&tried);
        }
    }
    *deviation = farthest_from(best, points, count, INFINITY);
    return best;
}

/* The way in which the points spread least: the greatest eigenvector of the adjugate of their moments. */
static BtVec3 normal_of(const BtVec3 *points, int count, BtVec3 center, double size)
{
    BtVec3 moments[3] = {0}, normal = {0.31, 0.43, 0.85};
    for (int i = 0; i < 3 * count; i++) {
        BtVec3 offset = bt_vec3_scale(bt_vec3_sub(points[i / 3], center), 1 / size);
        moments[i % 3] = bt_vec3_add_scaled(moments[i % 3], offset, bt_vec3_get(offset, i % 3));
    }
    for (int step = 0; step < 200; step++)
        normal = bt_vec3_unit(bt_vec3(bt_vec3_dot(bt_vec3_cross(moments[1], moments[2]), normal),
                                      bt_vec3_dot(bt_vec3_cross(moments[2], moments[0]), normal),
                                      bt_vec3_dot(bt_vec3_cross(moments[0], moments[1]), normal)));
    return normal;
}

static BtBox box_in(const BtAffine *axes, const BtVec3 *points, int count, BtVec3 *own)
{
    for (int i = 0; i < count; i++) {
        BtVec3 offset = bt_vec3_sub(points[i], bt_affine_column(axes, 3));
        own[i] = bt_vec3(bt_vec3_dot(offset, bt_affine_column(axes, 0)),
                         bt_vec3_dot(offset, bt_affine_column(axes, 1)),
                         bt_vec3_dot(offset, bt_affine_column(axes, 2)));
    }
    return bt_box_of_points(own, count);
}

/* The map from the unit square, with heights. `own` gets the points there. `aspect` is 0 if they have no
 * breadth. */
static BtAffine lay_on_square(const BtVec3 *points, int count, BtVec3 *own, double *aspect)
{
    BtVec3 center = {0};
    for (int i = 0; i < count; i++)
        center = bt_vec3_lerp(center, points[i], 1.0 / (i + 1));
    double size = bt_box_size(bt_box_of_points(points, count)), least = INFINITY;
    BtVec3 normal = size > 0 ? normal_of(points, count, center, size) : bt_vec3(0, 0, 0),
           first = bt_vec3_perpendicular(normal);
    BtAffine best = bt_affine_identity();
    for (int turn = 0; turn < TURNS; turn++) {
        BtVec2 way = bt_direction_at(90.0 * turn / TURNS);
        BtVec3 x = bt_vec3_add_scaled(bt_vec3_scale(first, way.x), bt_vec3_cross(normal, first), way.y);
        BtAffine axes = bt_affine_from_frame(center, x, bt_vec3_cross(normal, x), normal);
        BtBox box = box_in(&axes, points, count, own);
        double area = (box.max.x - box.min.x) * (box.max.y - box.min.y);
        best = area < least ? axes : best;
        least = fmin(least, area);
    }
    BtBox box = box_in(&best, points, count, own);
    BtVec3 extent = bt_vec3_sub(box.max, box.min);
    *aspect = least > 1e-6 * size * size && bt_vec3_length(normal) > 0 ? extent.y / extent.x : 0;
    for (int i = 0; i<count && * aspect> 0; i++)
        own[i] = bt_vec3((own[i].x - box.min.x) / extent.x, (own[i].y - box.min.y) / extent.y, own[i].z);
    BtAffine square = bt_affine_from_frame(bt_vec3(box.min.x, box.min.y, 0), bt_vec3(extent.x, 0, 0),
                                           bt_vec3(0, extent.y, 0), bt_vec3_axis(2));
    return bt_affine_then(&square, &best);
}

/* The heights, over evenly spaced knots. */
static BtSurface *fit_heights(const BtVec3 *own, int count, const BtBasis bases[2], double *deviation)
{
    int columns = bases[BT_V].count, n_points = bases[BT_U].count * columns;
    g_autofree BtVec3 *points = g_new0(BtVec3, n_points);
    g_autofree int *unknowns = g_new0(int, n_points);
    g_autoptr(BtSurface) blank = bt_surface_new(bases, points, NULL);
    g_autoptr(BtBalance) balance = bt_balance_new(n_points);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(BtTerm));
    for (int i = 0; i < n_points; i++)
        unknowns[i] = i;
    for (int i = 0; i < count; i++) {
        g_array_set_size(terms, 0);
        bt_terms_add_place(terms, blank, unknowns, bt_vec2(own[i].x, own[i].y), 1);
        bt_balance_ask(balance, 0, terms, own[i], 1);
    }
    for (int i = 0; i < 2 * n_points; i++) {
        int point = i / 2, stride = i % 2 ? 1 : columns, step = i % 2 ? point % columns : point / columns;
        g_array_set_size(terms, 0);
        for (int k = 0; k < 3 && step + 2 < bases[i % 2].count; k++)
            bt_terms_add(terms, point + k * stride, k == 1 ? -2 : 1);
        bt_balance_ask(balance, 1, terms, bt_vec3(0, 0, 0), 1);
    }
    g_autofree BtVec3 *solution = bt_balance_solve(balance, STIFFNESS * count / n_points);
    if (!solution)
        return NULL;
    for (int i = 0; i < n_points; i++)
        points[i] = bt_vec3(bt_basis_point_parameter(&blank->basis[BT_U], i / columns),
                            bt_basis_point_parameter(&blank->basis[BT_V], i % columns), solution[i].z);
    BtSurface *sheet = bt_surface_new(bases, points, NULL);
    g_autofree BtVec2 *places = g_new0(BtVec2, count);
    g_autofree BtVec3 *fitted = g_new0(BtVec3, count);
    for (int i = 0; i < count; i++)
        places[i] = bt_vec2(own[i].x, own[i].y);
    bt_surface_sample_places(sheet, places, count, fitted, NULL, bt_vectors());
    *deviation = 0;
    for (int i = 0; i < count; i++)
        *deviation = fmax(*deviation, fabs(fitted[i].z - own[i].z));
    return sheet;
}

BtSurface *bt_surface_fit_cloud(const BtVec3 *points, int count, BtFitGoal goal, double *deviation,
                                GError **error)
{
    g_autofree BtVec3 *own = g_new0(BtVec3, count);
    double aspect;
    BtAffine map = lay_on_square(points, count, own, &aspect);
    int most = BT_MAX_FITTED_SIDE - goal.degree;
    for (int spans = goal.count > 0 ? goal.count - goal.degree : 1; aspect > 0;
         spans = MIN(spans + 1 + spans / 5, most)) {
        int fewer = (int)fmax(round(spans * fmin(aspect, 1 / aspect)), 1);
        BtBasis bases[2] = {{goal.degree, goal.degree + (aspect <= 1 ? spans : fewer)},
                            {goal.degree, goal.degree + (aspect <= 1 ? fewer : spans)}};
        g_autoptr(BtSurface) sheet = fit_heights(own, count, bases, deviation);
        if (!sheet)
            break;
        if (goal.count > 0 || *deviation <= goal.tolerance)
            return bt_surface_transform(sheet, &map);
        if (spans >= most) {
            g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                        _("with %d points a side, a point is still %s away; allow more deviation, or fit a "
                          "part that does not turn back on itself"),
                        BT_MAX_FITTED_SIDE, bt_number_rounded(*deviation, 3).text);
            return NULL;
        }
    }
    return bt_no_surface(error, _("the points do not spread over a surface"));
}

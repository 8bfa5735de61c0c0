#include "geom/border-curve.h"

#include "geom/chain.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/surface-path.h"

/* As a part of the domain. */
#define ROUNDING 1e-13

/* Whether the path keeps one parameter fixed, and which. */
static bool is_isocurve(const BtSurface *surface, const BtCurve *path, BtDirection *fixed)
{
    BtVec3 extent = bt_vec3_sub(path->hull.max, path->hull.min);
    for (*fixed = BT_U; *fixed <= BT_V; ++*fixed)
        if (bt_vec3_get(extent, (int)*fixed) <=
            ROUNDING * bt_interval_width(bt_basis_domain(&surface->basis[*fixed])))
            return true;
    return false;
}

static BtCurve *along_isocurve(const BtSurface *surface, BtDirection fixed, BtVec3 from, BtVec3 to)
{
    BtDirection free = bt_direction_other(fixed);
    double start = bt_basis_snap(&surface->basis[free], bt_surface_confine(surface, free, from)),
           end = bt_basis_snap(&surface->basis[free], bt_surface_confine(surface, free, to));
    if (start == end)
        return bt_curve_new_polyline(
            (BtVec3[]){bt_surface_point_within(surface, from), bt_surface_point_within(surface, to)}, 2);
    g_autoptr(BtCurve) whole = bt_surface_isocurve(surface, fixed, bt_surface_confine(surface, fixed, from));
    g_autoptr(BtCurve) part = bt_curve_part(whole, (BtInterval){MIN(start, end), MAX(start, end)});
    return start < end ? g_steal_pointer(&part) : bt_curve_reverse(part);
}

bool bt_surface_is_affine(const BtSurface *surface, BtAffine *map)
{
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    BtVec3 first = {bt_basis_point_parameter(u, 0), bt_basis_point_parameter(v, 0)},
           corner = surface->points[0];
    BtVec3 by_u = bt_vec3_scale(bt_vec3_sub(surface->points[(u->count - 1) * v->count], corner),
                                1 / (bt_basis_point_parameter(u, u->count - 1) - first.x));
    BtVec3 by_v = bt_vec3_scale(bt_vec3_sub(surface->points[v->count - 1], corner),
                                1 / (bt_basis_point_parameter(v, v->count - 1) - first.y));
    *map =
        bt_affine_from_frame(bt_vec3_add_scaled(bt_vec3_add_scaled(corner, by_u, -first.x), by_v, -first.y),
                             by_u, by_v, bt_vec3(0, 0, 0));
    double noise = 4 * bt_net_noise(surface);
    for (int i = 0; i < bt_surface_n_points(surface); i++) {
        BtVec3 place = {bt_basis_point_parameter(u, i / v->count), bt_basis_point_parameter(v, i % v->count)};
        if (bt_net_weight(surface, i) != bt_net_weight(surface, 0) ||
            !(bt_vec3_distance(bt_affine_point(map, place), surface->points[i]) <= noise))
            return false;
    }
    return !u->periodic && !v->periodic;
}

typedef struct {
    BtSurfacePath path;
    const BtCurve *curve;
} CurvePath;

static BtVec3 place_on_curve(const BtSurfacePath *path, double t)
{
    return bt_curve_point(((const CurvePath *)path)->curve, t);
}

static BtCurve *fitted(const BtSurface *surface, const BtCurve *curve, double tolerance, double *deviation)
{
    double least = 16 * bt_net_noise(surface) + 1e-12 * bt_box_size(surface->hull);
    CurvePath own = {{place_on_curve, surface, &curve->basis, fmax(tolerance, least)}, curve};
    return bt_surface_path_in_space(&own.path, deviation);
}

BtCurve *bt_border_curve(const BtSurface *surface, const BtCurve *path, BtInterval part, double tolerance,
                         double *deviation)
{
    BtDirection fixed;
    BtAffine map;
    g_autoptr(BtCurve) curve = NULL;
    if (is_isocurve(surface, path, &fixed)) {
        curve =
            along_isocurve(surface, fixed, bt_curve_point(path, part.min), bt_curve_point(path, part.max));
    } else {
        g_autoptr(BtCurve) stretch = bt_curve_part(path, part);
        curve = bt_surface_is_affine(surface, &map) ? bt_curve_transform(stretch, &map)
                                                    : fitted(surface, stretch, tolerance, deviation);
    }
    return bt_curve_over(curve, part);
}

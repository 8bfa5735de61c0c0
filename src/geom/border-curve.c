#include "geom/border-curve.h"

#include "geom/chain.h"
#include "geom/knots.h"
#include "geom/lobatto.h"
#include "geom/net.h"
#include "geom/rebase.h"

/* As parts of the domain, or of the piece that is being cut. */
#define ROUNDING 1e-13
#define LEAST_CUT 1e-6
#define MOST_CUTS 30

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

static double confined(const BtSurface *surface, BtDirection direction, BtVec3 place)
{
    BtInterval domain = bt_basis_domain(&surface->basis[direction]);
    return CLAMP(bt_vec3_get(place, (int)direction), domain.min, domain.max);
}

static BtVec3 point_at(const BtSurface *surface, BtVec3 place)
{
    return bt_surface_point(surface, confined(surface, BT_U, place), confined(surface, BT_V, place));
}

static BtCurve *along_isocurve(const BtSurface *surface, BtDirection fixed, BtVec3 from, BtVec3 to)
{
    BtDirection free = bt_direction_other(fixed);
    double start = bt_basis_snap(&surface->basis[free], confined(surface, free, from)),
           end = bt_basis_snap(&surface->basis[free], confined(surface, free, to));
    if (start == end)
        return bt_curve_new_polyline((BtVec3[]){point_at(surface, from), point_at(surface, to)}, 2);
    g_autoptr(BtCurve) whole = bt_surface_isocurve(surface, fixed, confined(surface, fixed, from));
    g_autoptr(BtCurve) part = bt_curve_part(whole, (BtInterval){MIN(start, end), MAX(start, end)});
    return start < end ? g_steal_pointer(&part) : bt_curve_reverse(part);
}

/* Whether the surface is `map` applied to (u, v, 0). */
static bool is_affine(const BtSurface *surface, BtAffine *map)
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
    const BtSurface *surface;
    const BtCurve *path;
    double tolerance, deviation;
    GPtrArray *pieces;
} Fit;

static bool in_one_span(const Fit *fit, double first, double second)
{
    BtVec3 a = bt_curve_point(fit->path, first), b = bt_curve_point(fit->path, second);
    for (BtDirection d = BT_U; d <= BT_V; d++)
        if (bt_basis_find_span(&fit->surface->basis[d], confined(fit->surface, d, a)) !=
            bt_basis_find_span(&fit->surface->basis[d], confined(fit->surface, d, b)))
            return false;
    return true;
}

/* Where the path crosses a knot of the surface, since no polynomial follows it there; or else the middle. */
static double best_cut(const Fit *fit, BtInterval part)
{
    double middle = bt_interval_at(part, 0.5);
    for (int side = 0; side < 2; side++) {
        double near = middle, far = bt_interval_at(part, side ? 1 - LEAST_CUT : LEAST_CUT);
        if (in_one_span(fit, near, far))
            continue;
        for (int i = 0; i < 44; i++) {
            double between = (near + far) / 2;
            *(in_one_span(fit, middle, between) ? &near : &far) = between;
        }
        return near;
    }
    return middle;
}

static BtVec3 sample(const Fit *fit, BtInterval part, double fraction)
{
    return point_at(fit->surface, bt_curve_point(fit->path, bt_interval_at(part, fraction)));
}

static void fit_part(Fit *fit, BtInterval part, int cuts)
{
    BtVec3 values[BT_LOBATTO_DEGREE + 1];
    for (int i = 0; i <= BT_LOBATTO_DEGREE; i++)
        values[i] = sample(fit, part, bt_lobatto_node(i));
    g_autoptr(BtCurve) piece = bt_lobatto_curve(values);
    double error = 0;
    for (int i = 0; i < BT_LOBATTO_DEGREE; i++) {
        double at = bt_lobatto_node(i + 0.5);
        error = fmax(error, bt_vec3_distance(bt_curve_point(piece, at), sample(fit, part, at)));
    }
    /* The samples may lie a little beside the peaks of the error. */
    error *= 1.25;
    bool can_cut = cuts < MOST_CUTS && bt_interval_width(part) > 1e-9 * (fabs(part.min) + fabs(part.max));
    if (error > fit->tolerance && can_cut) {
        double cut = best_cut(fit, part);
        fit_part(fit, (BtInterval){part.min, cut}, cuts + 1);
        fit_part(fit, (BtInterval){cut, part.max}, cuts + 1);
        return;
    }
    fit->deviation = fmax(fit->deviation, error);
    g_ptr_array_add(fit->pieces, bt_curve_over(piece, part));
}

static BtCurve *fitted(const BtSurface *surface, const BtCurve *path, double tolerance, double *deviation)
{
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    Fit fit = {surface, path,
               fmax(tolerance, 16 * bt_net_noise(surface) + 1e-12 * bt_box_size(surface->hull)), 0, pieces};
    g_autoptr(GArray) breaks = bt_basis_breaks(&path->basis);
    for (guint i = 1; i < breaks->len; i++)
        fit_part(&fit, (BtInterval){bt_break(breaks, (int)i - 1)->at, bt_break(breaks, (int)i)->at}, 0);
    if (deviation)
        *deviation = fmax(*deviation, fit.deviation);
    return bt_curves_chain(pieces, false);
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
        curve = is_affine(surface, &map) ? bt_curve_transform(stretch, &map)
                                         : fitted(surface, stretch, tolerance, deviation);
    }
    return bt_curve_over(curve, part);
}

BtVec3 bt_border_place(const BtSurface *surface, const BtCurve *path, BtInterval part, double t)
{
    BtDirection fixed;
    if (!is_isocurve(surface, path, &fixed))
        return bt_curve_point(path, t);
    return bt_vec3_lerp(bt_curve_point(path, part.min), bt_curve_point(path, part.max),
                        (t - part.min) / bt_interval_width(part));
}

#include "geom/surface.h"

#include "geom/error.h"
#include "geom/number.h"
#include "geom/sample.h"
#include "geom/slopes.h"

#include <glib/gi18n-lib.h>

typedef struct {
    BtSurface surface;
    double storage[];
} SurfaceBlock;

bool bt_surface_check(const BtBasis basis[2], const int n_knots[2], const double *weights, GError **error)
{
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        if (!bt_basis_check(&basis[d], n_knots[d], error)) {
            g_prefix_error(error, d == BT_U ? _("along u: ") : _("along v: "));
            return false;
        }
    }
    int columns = basis[BT_V].count;
    for (int i = 0; weights && i < basis[BT_U].count * columns; i++)
        if (weights[i] <= 0)
            return bt_fail(error, _("weight [%d][%d] is %s, but weights must be positive"), i / columns,
                           i % columns, bt_number_text(weights[i]).text);
    return true;
}

BtSurface *bt_surface_new(const BtBasis basis[2], const BtVec3 *points, const double *weights)
{
    BtSurface surface = {{basis[BT_U], basis[BT_V]}, points, weights};
    SurfaceBlock *block = g_atomic_rc_box_alloc(sizeof *block + bt_net_storage_size(&surface));
    bt_net_store(&surface, block->storage);
    block->surface = surface;
    return &block->surface;
}

BtSurface *bt_surface_new_sphere(BtVec3 center, double radius)
{
    enum {
        AROUND = 9,
        UP = 5
    };
    static const BtVec2 square[AROUND] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                          {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    static const double quarters[] = {0, 0, 0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1, 1, 1};
    static const double halves[] = {0, 0, 0, 0.5, 0.5, 1, 1, 1};

    BtVec3 points[AROUND * UP];
    double weights[AROUND * UP];
    for (int i = 0; i < AROUND; i++) {
        for (int j = 0; j < UP; j++) {
            double reach = square[j].y, height = -square[j].x;
            BtVec3 offset = {square[i].x * reach, square[i].y * reach, height};
            points[i * UP + j] = bt_vec3_add_scaled(center, offset, radius);
            weights[i * UP + j] = (const double[]){1, M_SQRT1_2, 0.5}[i % 2 + j % 2];
        }
    }
    return bt_surface_new((BtBasis[]){{2, AROUND, false, quarters}, {2, UP, false, halves}}, points, weights);
}

BtSurface *bt_surface_ref(const BtSurface *surface)
{
    return g_atomic_rc_box_acquire((BtSurface *)surface);
}

void bt_surface_unref(BtSurface *surface)
{
    g_atomic_rc_box_release(surface);
}

BtSurface *bt_surface_transform(const BtSurface *surface, const BtAffine *map)
{
    g_autofree BtVec3 *points = g_new(BtVec3, bt_surface_n_points(surface));
    for (int i = 0; i < bt_surface_n_points(surface); i++)
        points[i] = bt_affine_point(map, surface->points[i]);
    return bt_surface_new(surface->basis, points, surface->weights);
}

/* NULL for the default knots, which are their own mirror image but for rounding. */
static double *mirror_knots(const BtBasis *basis)
{
    if (bt_basis_has_default_knots(basis))
        return NULL;
    BtInterval domain = bt_basis_domain(basis);
    int n_knots = bt_basis_n_knots(basis);
    double *knots = g_new(double, n_knots);
    for (int i = 0; i < n_knots; i++) {
        /* Measuring from the nearer side of the domain's start keeps both ends exact. */
        double knot = basis->knots[n_knots - 1 - i];
        knots[i] = knot <= domain.min ? domain.max + (domain.min - knot)
                                      : fmin(domain.min + (domain.max - knot), domain.max);
    }
    return knots;
}

BtSurface *bt_surface_reverse(const BtSurface *surface, BtDirection direction)
{
    BtBasis basis[2] = {surface->basis[BT_U], surface->basis[BT_V]};
    g_autofree double *knots = mirror_knots(&basis[direction]);
    basis[direction].knots = knots;

    g_autofree BtVec3 *points = g_new(BtVec3, bt_surface_n_points(surface));
    g_autofree double *weights = g_new(double, bt_surface_n_points(surface));
    int last = bt_basis_n_functions(&basis[direction]) - 1;
    for (int along = 0; along < basis[direction].count; along++) {
        for (int across = 0; across < basis[bt_direction_other(direction)].count; across++) {
            int from = bt_net_index(basis, direction, last - along, across);
            int to = bt_net_index(basis, direction, along, across);
            points[to] = surface->points[from];
            weights[to] = bt_net_weight(surface, from);
        }
    }
    return bt_surface_new(basis, points, weights);
}

BtCurve *bt_surface_isocurve(const BtSurface *surface, BtDirection fixed, double at)
{
    const BtBasis *along = &surface->basis[bt_direction_other(fixed)];
    g_autofree BtVec3 *points = g_new(BtVec3, along->count);
    g_autofree double *weights = g_new(double, along->count);
    bt_net_section(surface, fixed, at, 0, along->count, points, weights);
    return bt_curve_new(along, points, surface->weights ? weights : NULL);
}

BtVec3 bt_surface_point(const BtSurface *surface, double u, double v)
{
    BtSite site = bt_site_find(surface, u, v);
    return bt_site_point(&site);
}

void bt_surface_derivatives(const BtSurface *surface, double u, double v, int order, BtVec3 *derivatives)
{
    BtSite site = bt_site_find(surface, u, v);
    bt_site_derivatives(&site, order, derivatives, NULL);
}

BtVec3 bt_surface_normal(const BtSurface *surface, double u, double v)
{
    return bt_surface_sample(surface, u, v).normal;
}

BtSurfaceCurvature bt_surface_curvature(const BtSurface *surface, double u, double v)
{
    BtSite site = bt_site_find(surface, u, v);
    return bt_site_surface_curvature(&site);
}

#include "geom/sample.h"

#include "geom/sample-kernels.h"
#include "geom/slopes.h"

BtSurfaceSample bt_surface_sample(const BtSurface *surface, double u, double v)
{
    BtSite site = bt_site_find(surface, u, v);
    double noise = BT_TRUSTED_SLOPE * bt_net_noise(surface);
    BtVec3 slopes[2], point = bt_site_slopes(&site, slopes),
                      normal = bt_vec3_cross(slopes[BT_U], slopes[BT_V]);
    /* As bt_site_normal_of_slopes(), for slopes by the parameters and not by fractions of the span. */
    double square = bt_vec3_dot(normal, normal), speeds = 0, area = square;
    for (int d = BT_U; d <= BT_V; d++) {
        double width = bt_interval_width(bt_basis_span_interval(&surface->basis[d], site.span[d]));
        speeds += width * width * bt_vec3_dot(slopes[d], slopes[d]);
        area *= width * width;
    }
    return (BtSurfaceSample){point,
                             area > noise * noise * speeds ? bt_vec3_unit(normal) : bt_site_normal(&site)};
}

static const BtSampleKernels *kernels_for(BtVectors vectors)
{
    return vectors >= BT_VECTORS_AVX2 ? &bt_sample_avx2 : &bt_sample_portable;
}

void bt_surface_sample_places(const BtSurface *surface, const BtVec2 *places, int count, BtVec3 *points,
                              BtVec3 *normals, BtVectors vectors)
{
    kernels_for(vectors)->places(surface, places, count, points, normals);
}

void bt_patch_sample_grid(const BtPatch *patch, const BtSite *span, const BtGrid *grid)
{
    kernels_for(grid->vectors)->grid(patch, span, grid);
}

/* Narrows `part` to the lines from `first` on that lie in one span, as fractions of it, and gives the span.
 */
static int take_span(const BtBasis *basis, const BtGrid *grid, BtDirection direction, int first,
                     double *fractions, BtGrid *part)
{
    const double *lines = grid->lines[direction] + first;
    int span = bt_basis_find_span(basis, lines[0]), count = 0;
    BtInterval interval = bt_basis_span_interval(basis, span);
    bool is_last = interval.max == bt_basis_domain(basis).max;
    do
        fractions[count] = (lines[count] - interval.min) / bt_interval_width(interval);
    while (first + ++count < grid->counts[direction] && (is_last || lines[count] < interval.max));
    part->lines[direction] = fractions;
    part->counts[direction] = count;
    return span;
}

void bt_surface_sample_grid(const BtSurface *surface, const BtGrid *grid)
{
    g_autofree double *in_u = g_new(double, grid->counts[BT_U]), *in_v = g_new(double, grid->counts[BT_V]);
    BtGrid part = *grid;
    BtSite site = {surface};
    for (int i = 0; i < grid->counts[BT_U]; i += part.counts[BT_U]) {
        site.span[BT_U] = take_span(&surface->basis[BT_U], grid, BT_U, i, in_u, &part);
        for (int j = 0; j < grid->counts[BT_V]; j += part.counts[BT_V]) {
            site.span[BT_V] = take_span(&surface->basis[BT_V], grid, BT_V, j, in_v, &part);
            BtVec3 near = surface->points[bt_net_span_index(surface, site.span, 0, 0)];
            g_autofree BtPatch *patch = bt_surface_span_patch_from(surface, site.span, near);
            size_t index = i * grid->stride + j;
            part.origin = bt_vec3_add(grid->origin, near);
            part.points = grid->points + index;
            part.normals = grid->normals ? grid->normals + index : NULL;
            part.weights = grid->weights ? grid->weights + index : NULL;
            bt_patch_sample_grid(patch, &site, &part);
        }
    }
}

void bt_even_lines(int steps, double *lines)
{
    for (int i = 0; i <= steps; i++)
        lines[i] = (double)i / steps;
}

#include "geom/closest.h"

#include "geom/peak.h"
#include "geom/site.h"

#include <float.h>
#include <stdlib.h>

#define NEWTON_STEPS 6

typedef struct {
    const BtSpan *span;
    double distance; /* to its hull */
} Candidate;

/* Multiplies each point by its binomial coefficients, or divides it by them. Between the two, polynomials in
 * Bernstein form multiply like ordinary ones. */
static void apply_binomials(BtPatch *patch, bool divide)
{
    BtVec4 *point = patch->points;
    double in_u = 1;
    for (int i = 0; i <= patch->degree[BT_U]; i++) {
        double ways = in_u;
        for (int j = 0; j <= patch->degree[BT_V]; j++, point++) {
            *point = bt_vec4_add_scaled((BtVec4){0}, *point, divide ? 1 / ways : ways);
            ways = ways * (patch->degree[BT_V] - j) / (j + 1);
        }
        in_u = in_u * (patch->degree[BT_U] - i) / (i + 1);
    }
}

/* The squared distance from `to` to a span, as the x of a patch of twice the degree. Its control points bound
 * the distance far more tightly than boxes do, even where a whole arc is equally near. */
static BtPatch *squared_distance(const BtSurface *net, const BtSpan *span, BtVec3 to)
{
    g_autofree BtPatch *patch = bt_surface_span_patch_from(net, span->index, to);
    apply_binomials(patch, false);
    BtPatch header = *patch;
    header.degree[BT_U] *= 2;
    header.degree[BT_V] *= 2;
    BtPatch *square = g_malloc0(bt_patch_size(&header));
    *square = header;

    int columns = bt_patch_stride(patch, BT_U), wide = bt_patch_stride(square, BT_U);
    for (int m = 0; m < bt_patch_n_points(patch); m++) {
        BtVec4 a = patch->points[m], *corner = square->points + m / columns * wide + m % columns;
        for (int i = 0; i <= patch->degree[BT_U]; i++) {
            for (int j = 0; j < columns; j++) {
                BtVec4 b = patch->points[i * columns + j];
                corner[i * wide + j].x += a.x * b.x + a.y * b.y + a.z * b.z;
                corner[i * wide + j].w += a.w * b.w;
            }
        }
    }
    apply_binomials(square, true);
    return square;
}

static BtClosest closest_at(const BtSite *site, BtVec3 to)
{
    BtVec3 point;
    bt_site_derivatives(site, 0, &point, NULL);
    return (BtClosest){point, site->at[BT_U], site->at[BT_V], bt_vec3_distance(point, to)};
}

/* One step of Newton's method on the squared distance, kept inside the site's span. */
static BtSite newton_step(const BtSite *site, BtVec3 to)
{
    bool is_strip = site->net->basis[BT_V].degree == 0;
    BtVec3 d[9] = {0};
    bt_site_derivatives(site, 2, d, NULL);
    const BtVec3 first[2] = {d[is_strip ? 1 : 3], d[is_strip ? 3 : 1]};
    const BtVec3 second[2] = {d[is_strip ? 2 : 6], d[is_strip ? 6 : 2]};
    BtVec3 away = bt_vec3_sub(d[0], to);

    double slope[2], bend[2], twist = bt_vec3_dot(first[BT_U], first[BT_V]) + bt_vec3_dot(d[4], away);
    BtInterval spans[2];
    for (int k = 0; k < 2; k++) {
        spans[k] = bt_basis_span_interval(&site->net->basis[k], site->span[k]);
        double speed = bt_vec3_dot(first[k], first[k]);
        slope[k] = bt_vec3_dot(first[k], away);
        bend[k] = speed + bt_vec3_dot(second[k], away);
        bool against_edge = site->at[k] == (slope[k] > 0 ? spans[k].min : spans[k].max);
        if (against_edge || !(bend[k] > 1e-9 * speed)) {
            slope[k] = twist = 0;
            bend[k] = 1;
        }
    }

    BtSite next = *site;
    double determinant = bend[BT_U] * bend[BT_V] - twist * twist;
    for (int k = 0; k < 2 && determinant > 0; k++) {
        double at = site->at[k] - (slope[k] * bend[1 - k] - slope[1 - k] * twist) / determinant;
        next.at[k] = CLAMP(at, spans[k].min, spans[k].max);
    }
    return next;
}

/* A search by value finds only half of the digits of the parameters. */
static BtClosest polish(BtSite site, BtVec3 to)
{
    BtClosest best = closest_at(&site, to);
    double rounding = 4 * DBL_EPSILON * (bt_vec3_length(best.point) + best.distance);
    for (int i = 0; i < NEWTON_STEPS; i++) {
        site = newton_step(&site, to);
        BtClosest next = closest_at(&site, to);
        if (!(next.distance <= best.distance + rounding) || (next.u == best.u && next.v == best.v))
            break;
        best = next;
    }
    return best;
}

static void search_span(const BtSurface *net, const Candidate *candidate, BtVec3 to, BtClosest *best)
{
    const BtSpan *span = candidate->span;
    g_autofree BtPatch *square = squared_distance(net, span, to);
    double farthest = candidate->distance + bt_box_size(span->hull);
    double tolerance = 16 * DBL_EPSILON * farthest * farthest;
    /* A span that seems to tie with the best is polished too. */
    double limit = best->distance * best->distance + 4 * tolerance;
    BtSite site = {net, {span->index[BT_U], span->index[BT_V]}};
    if (!bt_patch_peak(square, bt_vec3(-1, 0, 0), -limit, tolerance, site.at))
        return;
    BtClosest found = polish(site, to);
    if (found.distance < best->distance)
        *best = found;
}

static int compare_candidates(const void *a, const void *b)
{
    double first = ((const Candidate *)a)->distance, second = ((const Candidate *)b)->distance;
    return (first > second) - (first < second);
}

BtClosest bt_surface_closest(const BtSurface *surface, BtVec3 to)
{
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(surface, &n_spans);
    g_autofree Candidate *candidates = g_new(Candidate, n_spans);
    for (int i = 0; i < n_spans; i++)
        candidates[i] = (Candidate){&spans[i], bt_box_distance(spans[i].hull, to)};
    qsort(candidates, n_spans, sizeof *candidates, compare_candidates);

    BtSite start = bt_site_find(surface, bt_basis_domain(&surface->basis[BT_U]).min,
                                bt_basis_domain(&surface->basis[BT_V]).min);
    BtClosest best = closest_at(&start, to);
    for (int i = 0; i < n_spans && candidates[i].distance < best.distance; i++)
        search_span(surface, &candidates[i], to, &best);
    return best;
}

BtClosest bt_curve_closest(const BtCurve *curve, BtVec3 to)
{
    BtSurface strip = bt_curve_as_strip(curve);
    BtClosest closest = bt_surface_closest(&strip, to);
    closest.v = 0;
    return closest;
}

#include "geom/outward.h"

#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/face.h"
#include "geom/net.h"

#define MOST_SLICES 128

bool bt_surface_has_area(const BtSurface *surface)
{
    g_autoptr(GArray) us = bt_basis_samples(&surface->basis[BT_U], 5);
    g_autoptr(GArray) vs = bt_basis_samples(&surface->basis[BT_V], 5);
    const double *u = &g_array_index(us, double, 0), *v = &g_array_index(vs, double, 0);
    double noise = 64 * bt_net_noise(surface);
    for (guint i = 1; i < us->len; i++) {
        for (guint j = 1; j < vs->len; j++) {
            BtVec3 d[4];
            bt_surface_derivatives(surface, (u[i - 1] + u[i]) / 2, (v[j - 1] + v[j]) / 2, 1, d);
            BtVec3 du = bt_vec3_scale(d[2], u[i] - u[i - 1]), dv = bt_vec3_scale(d[1], v[j] - v[j - 1]);
            if (bt_vec3_length(bt_vec3_cross(du, dv)) > noise * (bt_vec3_length(du) + bt_vec3_length(dv)))
                return true;
        }
    }
    return false;
}

static bool closes_round(const BtSurface *surface, BtDirection direction)
{
    if (surface->basis[direction].periodic)
        return true;
    g_autoptr(BtCurve) first = bt_surface_edge(surface, bt_edge_of(direction, false));
    g_autoptr(BtCurve) last = bt_surface_edge(surface, bt_edge_of(direction, true));
    double noise = 16 * bt_net_noise(surface);
    for (int i = 0; i < first->basis.count; i++)
        if (bt_vec3_distance(first->points[i], last->points[i]) > noise)
            return false;
    return true;
}

/* Adds up the slices between rings. One that holds next to nothing, as a flat ring does, is not inward. */
static bool faces_inward(const BtSurface *surface, BtDirection round)
{
    BtDirection along = bt_direction_other(round);
    g_autoptr(GArray) samples = bt_basis_samples(&surface->basis[along], 16);
    BtVec3 last_area = {0}, last_center = {0};
    double volume = 0, largest = 0;
    for (guint k = 0, last = samples->len - 1, slices = MIN(last, MOST_SLICES); k <= slices; k++) {
        double at = g_array_index(samples, double, (guint64)k *last / slices);
        g_autoptr(BtCurve) ring = bt_surface_isocurve(surface, along, at);
        BtVec3 center, area = bt_curve_area_vector(ring, &center);
        if (k > 0)
            volume += bt_vec3_dot(bt_vec3_add(area, last_area), bt_vec3_sub(center, last_center));
        largest = fmax(largest, bt_vec3_length(area));
        last_area = area;
        last_center = center;
    }
    return (round == BT_U ? volume : -volume) < -64 * bt_net_noise(surface) * largest;
}

BtSurface *bt_surface_outward(const BtSurface *surface)
{
    for (BtDirection round = BT_U; round <= BT_V; round++)
        if (closes_round(surface, round))
            return faces_inward(surface, round) ? bt_surface_reverse(surface, round)
                                                : bt_surface_ref(surface);
    return bt_surface_ref(surface);
}

BtSurface *bt_no_surface(GError **error, const char *reason)
{
    g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, reason);
    return NULL;
}

BtSurface *bt_surface_finish(const BtSurface *surface, const char *no_area, GError **error)
{
    return bt_surface_has_area(surface) ? bt_surface_outward(surface) : bt_no_surface(error, no_area);
}

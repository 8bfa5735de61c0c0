/* Rational tensor-product B-spline surfaces: immutable and atomically counted. */
#pragma once

#include "geom/curve.h"

typedef enum {
    BT_U,
    BT_V,
} BtDirection;

typedef struct {
    BtBasis basis[2];      /* by BtDirection */
    const BtVec3 *points;  /* point (i, j), i along u, is points[i * basis[BT_V].count + j] */
    const double *weights; /* likewise; NULL when all are 1 */
    BtBox hull;            /* of the control points */
} BtSurface;

typedef struct {
    double gaussian;
    double mean; /* positive where the surface bends toward its normal: −1/r on an outward sphere */
} BtSurfaceCurvature;

bool bt_surface_check(const BtBasis basis[2], const int n_knots[2], const double *weights, GError **error);

/* Copies its arguments, which must pass bt_surface_check(). */
BtSurface *bt_surface_new(const BtBasis basis[2], const BtVec3 *points, const double *weights);
/* Exact and facing outward; u runs round the z axis and v from the south pole to the north. */
BtSurface *bt_surface_new_sphere(BtVec3 center, double radius);
BtSurface *bt_surface_ref(const BtSurface *surface);
void bt_surface_unref(BtSurface *surface);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSurface, bt_surface_unref)

static inline int bt_surface_n_points(const BtSurface *surface)
{
    return surface->basis[BT_U].count * surface->basis[BT_V].count;
}

BtSurface *bt_surface_transform(const BtSurface *surface, const BtAffine *map);
BtSurface *bt_surface_reverse(const BtSurface *surface, BtDirection direction);
/* The curve on which the parameter `fixed` equals `at`. */
BtCurve *bt_surface_isocurve(const BtSurface *surface, BtDirection fixed, double at);

/* Parameters outside the domain are treated as for curves. */
BtVec3 bt_surface_point(const BtSurface *surface, double u, double v);
/* ∂^(k+l)S / ∂u^k ∂v^l is derivatives[k * (order + 1) + l], for k + l ≤ order. */
void bt_surface_derivatives(const BtSurface *surface, double u, double v, int order, BtVec3 *derivatives);
/* Unit ∂S/∂u × ∂S/∂v; at a pole, its limit from inside the domain. Zero only where there is no area. */
BtVec3 bt_surface_normal(const BtSurface *surface, double u, double v);
BtSurfaceCurvature bt_surface_curvature(const BtSurface *surface, double u, double v);

/* Rational B-spline curves: immutable and atomically counted. A Bézier curve is one with a single span. */
#pragma once

#include "geom/affine.h"
#include "geom/basis.h"
#include "geom/box.h"

typedef struct {
    BtBasis basis;
    const BtVec3 *points;
    const double *weights; /* NULL when all are 1 */
    BtBox hull;            /* of the control points */
} BtCurve;

static inline double bt_curve_weight(const BtCurve *curve, int point)
{
    return curve->weights ? curve->weights[point] : 1;
}

/* Checks what a person gave: the basis, and that the weights (may be NULL) are positive. */
bool bt_curve_check(const BtBasis *basis, int n_knots, const double *weights, GError **error);

/* Copies its arguments, which must pass bt_curve_check(). */
BtCurve *bt_curve_new(const BtBasis *basis, const BtVec3 *points, const double *weights);
BtCurve *bt_curve_ref(const BtCurve *curve);
void bt_curve_unref(BtCurve *curve);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtCurve, bt_curve_unref)

BtCurve *bt_curve_transform(const BtCurve *curve, const BtAffine *map);
/* Runs the same domain backwards. */
BtCurve *bt_curve_reverse(const BtCurve *curve);

/* Parameters outside the domain are clamped to it, or wrapped into it if the curve is periodic. */
BtVec3 bt_curve_point(const BtCurve *curve, double t);
/* Writes the point and its first `order` derivatives; `order` is at most BT_MAX_DEGREE. */
void bt_curve_derivatives(const BtCurve *curve, double t, int order, BtVec3 *derivatives);
/* Unit length, also where the speed is zero; zero only if the curve stands still over the span. */
BtVec3 bt_curve_tangent(const BtCurve *curve, double t);
/* The inverse of the osculating circle's radius; finite. */
double bt_curve_curvature(const BtCurve *curve, double t);

/* Evaluating a Bézier patch and stepping toward a ray, inlined so that known degrees unroll. */
#pragma once

#include "geom/bernstein.h"
#include "geom/bezier.h"

typedef struct {
    BtVec3 point, du, dv;
} BtPatchPoint;

/* A weighted point as two pairs, the widest vector of doubles that every processor has. */
typedef double BtPair __attribute__((vector_size(2 * sizeof(double))));
typedef struct {
    BtPair xy, zw;
} BtWeighted;

BT_UNROLLED BtWeighted bt_weighted_add(BtWeighted sum, BtWeighted point, double share)
{
    return (BtWeighted){sum.xy + point.xy * share, sum.zw + point.zw * share};
}

/* The sum of `degree` + 1 points times their shares. */
BT_UNROLLED BtWeighted bt_weighted_blend(const BtWeighted *points, const double *shares, int degree)
{
    BtWeighted sum = {points[0].xy * shares[0], points[0].zw * shares[0]};
#pragma GCC unroll 3
    for (int i = 1; i <= degree; i++)
        sum = bt_weighted_add(sum, points[i], shares[i]);
    return sum;
}

/* The curve of a patch at one v, and its derivative by v, as control points along u. */
typedef struct {
    BtWeighted points[BT_MAX_DEGREE + 1], dv[BT_MAX_DEGREE + 1];
} BtPatchColumn;

BT_UNROLLED void bt_patch_column(const BtPatch *patch, int p, int q, const BtBernstein *v,
                                 BtPatchColumn *column)
{
#pragma GCC unroll 4
    for (int i = 0; i <= p; i++) {
        BtWeighted row[BT_MAX_DEGREE + 1];
#pragma GCC unroll 4
        for (int j = 0; j <= q; j++) {
            const BtVec4 *point = &patch->points[i * (q + 1) + j];
            row[j] = (BtWeighted){{point->x, point->y}, {point->z, point->w}};
        }
        column->points[i] = bt_weighted_blend(row, v->value, q);
        column->dv[i] = bt_weighted_blend(row, v->slope, q);
    }
}

BT_UNROLLED BtVec3 bt_weighted_scale(BtWeighted a, double factor)
{
    return (BtVec3){a.xy[0] * factor, a.xy[1] * factor, a.zw[0] * factor};
}

BT_UNROLLED BtPatchPoint bt_patch_column_point(const BtPatchColumn *column, int p, const BtBernstein *u)
{
    BtWeighted at = bt_weighted_blend(column->points, u->value, p);
    BtWeighted du = bt_weighted_blend(column->points, u->slope, p);
    BtWeighted dv = bt_weighted_blend(column->dv, u->value, p);
    double inverse = 1 / at.zw[1];
    return (BtPatchPoint){bt_weighted_scale(at, inverse),
                          bt_weighted_scale(bt_weighted_add(du, at, -du.zw[1] * inverse), inverse),
                          bt_weighted_scale(bt_weighted_add(dv, at, -dv.zw[1] * inverse), inverse)};
}

/* Parameters a little outside [0, 1] continue the patch. */
BtPatchPoint bt_patch_point(const BtPatch *patch, BtVec2 at);

/* Newton's step: the change of parameters that takes the tangent plane's point onto the ray. */
static inline BtVec2 bt_patch_point_step(const BtPatchPoint *at, BtRay ray)
{
    BtVec3 across = bt_vec3_cross(bt_vec3_sub(at->point, ray.origin), ray.direction);
    double inverse = 1 / bt_vec3_dot(bt_vec3_cross(at->du, at->dv), ray.direction);
    return (BtVec2){bt_vec3_dot(at->dv, across) * inverse, -bt_vec3_dot(at->du, across) * inverse};
}

/* Evaluating a patch on a grid: the Bernstein polynomials of each line are computed once, and each row of the
 * grid is reduced to a curve. */
#pragma once

#include "geom/bernstein.h"
#include "geom/net.h"

/* The curve in v at one s, and its derivative by s. */
typedef struct {
    int degree;
    BtVec4 value[BT_MAX_DEGREE + 1], slope[BT_MAX_DEGREE + 1];
} BtPatchRow;

typedef struct {
    BtVec3 point, ds, dt;
    double weight;
} BtPatchSample;

void bt_patch_row(const BtPatch *patch, const BtBernstein *in_u, BtPatchRow *row);

static inline BtPatchSample bt_patch_row_sample(const BtPatchRow *row, const BtBernstein *in_v)
{
    BtVec4 value = {0}, ds = {0}, dt = {0};
    for (int j = 0; j <= row->degree; j++) {
        value = bt_vec4_add_scaled(value, row->value[j], in_v->value[j]);
        ds = bt_vec4_add_scaled(ds, row->slope[j], in_v->value[j]);
        dt = bt_vec4_add_scaled(dt, row->value[j], in_v->slope[j]);
    }
    return (BtPatchSample){bt_vec4_project(value), bt_vec4_project_slope(value, ds),
                           bt_vec4_project_slope(value, dt), value.w};
}

BtPatchSample bt_patch_sample(const BtPatch *patch, double s, double t);

#include "geom/grid.h"

void bt_bernstein_evaluate(int degree, double t, BtBernstein *bernstein)
{
    double *value = bernstein->value, *slope = bernstein->slope;
    value[0] = 1;
    slope[0] = 0;
    for (int n = 1; n <= degree; n++) {
        double before = 0;
        value[n] = 0;
        for (int i = 0; i <= n; i++) {
            double here = value[i];
            value[i] = before * t + here * (1 - t);
            slope[i] = n * (before - here);
            before = here;
        }
    }
}

void bt_patch_row(const BtPatch *patch, const BtBernstein *in_u, BtPatchRow *row)
{
    row->degree = patch->degree[BT_V];
    for (int j = 0; j <= row->degree; j++) {
        BtVec4 value = {0}, slope = {0};
        for (int i = 0; i <= patch->degree[BT_U]; i++) {
            BtVec4 point = patch->points[i * bt_patch_stride(patch, BT_U) + j];
            value = bt_vec4_add_scaled(value, point, in_u->value[i]);
            slope = bt_vec4_add_scaled(slope, point, in_u->slope[i]);
        }
        row->value[j] = value;
        row->slope[j] = slope;
    }
}

BtPatchSample bt_patch_sample(const BtPatch *patch, double s, double t)
{
    BtBernstein in_u, in_v;
    BtPatchRow row;
    bt_bernstein_evaluate(patch->degree[BT_U], s, &in_u);
    bt_patch_row(patch, &in_u, &row);
    bt_bernstein_evaluate(row.degree, t, &in_v);
    return bt_patch_row_sample(&row, &in_v);
}

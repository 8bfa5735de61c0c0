#include "geom/patch-rows.h"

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
    bt_bernstein_evaluate(&in_u, patch->degree[BT_U], s);
    bt_patch_row(patch, &in_u, &row);
    bt_bernstein_evaluate(&in_v, row.degree, t);
    return bt_patch_row_sample(&row, &in_v);
}

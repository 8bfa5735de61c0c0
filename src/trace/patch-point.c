#include "trace/patch-point.h"

BT_UNROLLED BtPatchPoint evaluate(const BtPatch *patch, int p, int q, BtVec2 at)
{
    BtBernstein u, v;
    BtPatchColumn column;
    bt_bernstein_evaluate(&u, p, at.x);
    bt_bernstein_evaluate(&v, q, at.y);
    bt_patch_column(patch, p, q, &v, &column);
    return bt_patch_column_point(&column, p, &u);
}

BtPatchPoint bt_patch_point(const BtPatch *patch, BtVec2 at)
{
    int p = patch->degree[BT_U], q = patch->degree[BT_V];
    g_assert(p > 0 && q > 0);
    return p == 3 && q == 3 ? evaluate(patch, 3, 3, at) : evaluate(patch, p, q, at);
}

#include "trace/float-net.h"

/* Beyond it, powers would lose digits where the weight is least. */
#define MOST_WEIGHT_RATIO 3

/* By degree, the Bernstein polynomials over [−1, 1] as multiples of 1, t, t² and t³, times 2 to that degree.
 */
static const signed char powers[4][4][4] = {
    [1] = {{1, -1}, {1, 1}},
    [2] = {{1, -2, 1}, {2, 0, -2}, {1, 2, 1}},
    [3] = {{1, -3, 3, -1}, {3, -3, -3, 3}, {3, 3, -3, -3}, {1, 3, 3, 1}},
};

static double part_of(BtVec4 point, int part)
{
    const double parts[] = {point.x, point.y, point.z, point.w};
    return parts[part];
}

static void set_powers(float *numbers, const BtPatch *patch, int part, double scale)
{
    int p = patch->degree[BT_U], q = patch->degree[BT_V];
    double sums[4][4] = {{0}};
    for (int row = 0; row <= p; row++) {
        double along[4] = {0};
        for (int column = 0; column <= q; column++)
            for (int j = 0; j < 4; j++)
                along[j] += powers[q][column][j] * part_of(patch->points[row * (q + 1) + column], part);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                sums[i][j] += powers[p][row][i] * along[j];
    }
    for (int k = 0; k < 16; k++)
        numbers[k] = (float)(sums[k / 4][k % 4] * scale / (1 << (p + q)));
}

BtFloatNet *bt_float_net_new(const BtPatch *patch)
{
    int count = bt_patch_n_points(patch);
    BtInterval weights = {INFINITY, -INFINITY};
    for (int i = 0; i < count; i++)
        weights = bt_interval_add(weights, patch->points[i].w);
    /* Cutting a span from a spline rounds even equal weights. */
    BtNetForm form = weights.max < (1 + 1e-12) * weights.min ? BT_NET_POLYNOMIAL : BT_NET_RATIONAL;
    if (MAX(patch->degree[BT_U], patch->degree[BT_V]) > 3 || weights.max > MOST_WEIGHT_RATIO * weights.min)
        form = BT_NET_BERNSTEIN;

    int n_parts = form == BT_NET_POLYNOMIAL ? 3 : 4, part_size = form == BT_NET_BERNSTEIN ? count : 16;
    BtFloatNet *net = g_malloc(sizeof *net + sizeof(float) * n_parts * part_size);
    *net = (BtFloatNet){form, {patch->degree[BT_U], patch->degree[BT_V]}};
    for (int part = 0; part < n_parts; part++) {
        float *numbers = net->numbers + part * part_size;
        if (form != BT_NET_BERNSTEIN)
            set_powers(numbers, patch, part, 1 / weights.max);
        for (int i = 0; i < count && form == BT_NET_BERNSTEIN; i++)
            numbers[i] = (float)(part_of(patch->points[i], part) / weights.max);
    }
    return net;
}

/* Evaluating a patch at a place in each lane. */
#pragma once

#include "trace/float-net.h"
#include "trace/wide/vecs.h"

typedef struct {
    BtVecs point, du, dv;
} BtNetPoints;

/* One coordinate. */
typedef struct {
    BtReals value, du, dv;
} BtNetPart;

BT_INLINE BtReals bt_cubic(BtReals c0, BtReals c1, BtReals c2, BtReals c3, BtReals t, BtReals *slope)
{
    BtReals inner = c3 * t + c2, outer = inner * t + c1;
    *slope = (c3 * t + inner) * t + outer;
    return outer * t + c0;
}

BT_INLINE BtNetPart bt_powers_part(const float *c, BtReals u, BtReals v)
{
    BtReals rows[4], slopes[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++, c += 4)
        rows[i] = bt_cubic(bt_reals(c[0]), bt_reals(c[1]), bt_reals(c[2]), bt_reals(c[3]), v, &slopes[i]);
    BtNetPart part;
    part.value = bt_cubic(rows[0], rows[1], rows[2], rows[3], u, &part.du);
    part.dv = ((slopes[3] * u + slopes[2]) * u + slopes[1]) * u + slopes[0];
    return part;
}

typedef struct {
    BtReals value[BT_MAX_DEGREE + 1], slope[BT_MAX_DEGREE + 1];
} BtBernsteins;

static inline void bt_bernsteins(BtBernsteins *basis, int degree, BtReals t)
{
    /* Powers of a smaller share would be subnormal, which some processors take slowly. */
    const BtReals least = bt_reals(1e-12);
    BtReals up = 0.5f + 0.5f * t, down = 0.5f - 0.5f * t;
    basis->value[0] = bt_reals(1);
    for (int n = 1; n <= degree; n++) {
        BtReals before = {0};
        basis->value[n] = before;
        for (int i = 0; i <= n; i++) {
            BtReals here = basis->value[i], value = up * before + down * here;
            basis->slope[i] = (before - here) * (0.5f * (float)n);
            basis->value[i] = n % 4 ? value : bt_only(bt_less(least, bt_reals_abs(value)), value);
            before = here;
        }
    }
}

static inline void bt_bernstein_parts(const BtFloatNet *net, BtReals u, BtReals v, BtNetPart parts[4])
{
    int rows = net->degree[BT_U] + 1, columns = net->degree[BT_V] + 1;
    BtBernsteins along_u, along_v;
    bt_bernsteins(&along_u, rows - 1, u);
    bt_bernsteins(&along_v, columns - 1, v);
    memset(parts, 0, 4 * sizeof *parts);
    for (int i = 0; i < rows; i++) {
        BtReals values[4] = {0}, slopes[4] = {0};
        for (int j = 0; j < columns; j++) {
#pragma GCC unroll 4
            for (int part = 0; part < 4; part++) {
                float number = net->numbers[(part * rows + i) * columns + j];
                values[part] += number * along_v.value[j];
                slopes[part] += number * along_v.slope[j];
            }
        }
#pragma GCC unroll 4
        for (int part = 0; part < 4; part++) {
            parts[part].value += values[part] * along_u.value[i];
            parts[part].du += values[part] * along_u.slope[i];
            parts[part].dv += slopes[part] * along_u.value[i];
        }
    }
}

/* Parameters a little outside [−1, 1] continue the patch. */
BT_INLINE BtNetPoints bt_net_points(const BtFloatNet *net, BtNetForm form, BtReals u, BtReals v)
{
    BtNetPart parts[4];
    if (form == BT_NET_BERNSTEIN) {
        bt_bernstein_parts(net, u, v, parts);
    } else {
#pragma GCC unroll 4
        for (int part = 0; part < 3; part++)
            parts[part] = bt_powers_part(net->numbers + 16 * part, u, v);
        if (form == BT_NET_RATIONAL)
            parts[3] = bt_powers_part(net->numbers + 16 * 3, u, v);
    }
    BtNetPoints at = {{parts[0].value, parts[1].value, parts[2].value},
                      {parts[0].du, parts[1].du, parts[2].du},
                      {parts[0].dv, parts[1].dv, parts[2].dv}};
    if (form == BT_NET_POLYNOMIAL)
        return at;
    BtReals inverse = 1 / parts[3].value;
    at.point = bt_vecs_scale(at.point, inverse);
    at.du = bt_vecs_scale(bt_vecs_add_scaled(at.du, at.point, -parts[3].du), inverse);
    at.dv = bt_vecs_scale(bt_vecs_add_scaled(at.dv, at.point, -parts[3].dv), inverse);
    return at;
}

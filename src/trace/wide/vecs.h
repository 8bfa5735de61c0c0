/* A point, direction or colour in each lane. */
#pragma once

#include "geom/vec.h"
#include "trace/wide/reals.h"

typedef struct {
    BtReals x, y, z;
} BtVecs;

BT_INLINE BtVecs bt_vecs(BtVec3 a)
{
    return (BtVecs){bt_reals(a.x), bt_reals(a.y), bt_reals(a.z)};
}

BT_INLINE BtVecs bt_vecs_grey(BtReals a)
{
    return (BtVecs){a, a, a};
}

BT_INLINE BtVec3 bt_vecs_get(const BtVecs *a, unsigned lane)
{
    return bt_vec3(a->x[lane], a->y[lane], a->z[lane]);
}

BT_INLINE void bt_vecs_set(BtVecs *a, unsigned lane, BtVec3 value)
{
    a->x[lane] = (BtReal)value.x;
    a->y[lane] = (BtReal)value.y;
    a->z[lane] = (BtReal)value.z;
}

BT_INLINE BtVecs bt_vecs_add(BtVecs a, BtVecs b)
{
    return (BtVecs){a.x + b.x, a.y + b.y, a.z + b.z};
}

BT_INLINE BtVecs bt_vecs_sub(BtVecs a, BtVecs b)
{
    return (BtVecs){a.x - b.x, a.y - b.y, a.z - b.z};
}

BT_INLINE BtVecs bt_vecs_mul(BtVecs a, BtVecs b)
{
    return (BtVecs){a.x * b.x, a.y * b.y, a.z * b.z};
}

BT_INLINE BtVecs bt_vecs_scale(BtVecs a, BtReals factor)
{
    return (BtVecs){a.x * factor, a.y * factor, a.z * factor};
}

BT_INLINE BtVecs bt_vecs_add_scaled(BtVecs a, BtVecs b, BtReals factor)
{
    return (BtVecs){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

BT_INLINE BtReals bt_vecs_dot(BtVecs a, BtVecs b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

BT_INLINE BtVecs bt_vecs_cross(BtVecs a, BtVecs b)
{
    return (BtVecs){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

BT_INLINE BtReals bt_vecs_sum(BtVecs a)
{
    return a.x + a.y + a.z;
}

BT_INLINE BtVecs bt_vecs_abs(BtVecs a)
{
    return (BtVecs){bt_reals_abs(a.x), bt_reals_abs(a.y), bt_reals_abs(a.z)};
}

BT_INLINE BtReals bt_vecs_length(BtVecs a)
{
    return bt_reals_sqrt(bt_vecs_dot(a, a));
}

BT_INLINE BtVecs bt_vecs_unit(BtVecs a)
{
    return bt_vecs_scale(a, 1 / bt_vecs_length(a));
}

/* One Newton step back to unit length, for a direction that is nearly there. */
BT_INLINE BtVecs bt_vecs_renormalized(BtVecs a)
{
    return bt_vecs_scale(a, 1.5f - 0.5f * bt_vecs_dot(a, a));
}

BT_INLINE BtVecs bt_vecs_signed(BtVecs a, BtReals sign)
{
    return (BtVecs){bt_reals_signed(a.x, sign), bt_reals_signed(a.y, sign), bt_reals_signed(a.z, sign)};
}

BT_INLINE BtVecs bt_vecs_pick(BtMask mask, BtVecs within, BtVecs without)
{
    return (BtVecs){bt_pick(mask, within.x, without.x), bt_pick(mask, within.y, without.y),
                    bt_pick(mask, within.z, without.z)};
}

BT_INLINE BtVecs bt_vecs_only(BtMask mask, BtVecs a)
{
    return (BtVecs){bt_only(mask, a.x), bt_only(mask, a.y), bt_only(mask, a.z)};
}

/* These two are for three rows of numbers, `stride` apart. */
BT_INLINE BtVecs bt_vecs_load(const BtReal *from, int stride)
{
    return (BtVecs){bt_reals_load(from), bt_reals_load(from + stride), bt_reals_load(from + 2 * stride)};
}

BT_INLINE void bt_vecs_pack(BtReal *to, int stride, BtPacker packer, BtVecs a)
{
    bt_pack(to, packer, a.x);
    bt_pack(to + stride, packer, a.y);
    bt_pack(to + 2 * stride, packer, a.z);
}

/* Vectors of four floats, which every processor has. Arithmetic and comparisons are the compiler's vector
 * extensions; these are the few operations that those lack. */
#pragma once

#include <math.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

#define BT_LANES 4

typedef float BtLanes __attribute__((vector_size(BT_LANES * sizeof(float))));
typedef int BtLaneMask __attribute__((vector_size(BT_LANES * sizeof(int))));

static inline BtLanes bt_lanes_all(float value)
{
    return value - (BtLanes){0};
}

static inline BtLanes bt_lanes_load(const float *from)
{
    return (BtLanes){from[0], from[1], from[2], from[3]};
}

static inline BtLanes bt_lanes_abs(BtLanes a)
{
    return (BtLanes)((BtLaneMask)a & 0x7fffffff);
}

/* `magnitude`, which is not negative, with the sign of `sign`. */
static inline BtLanes bt_lanes_with_sign(BtLanes magnitude, BtLanes sign)
{
    return (BtLanes)((BtLaneMask)magnitude | ((BtLaneMask)sign & ~0x7fffffff));
}

/* This and bt_lanes_max() give `b` where `a` is not a number. */
static inline BtLanes bt_lanes_min(BtLanes a, BtLanes b)
{
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    BtLaneMask less = a < b;
    return (BtLanes)(((BtLaneMask)a & less) | ((BtLaneMask)b & ~less));
#endif
}

static inline BtLanes bt_lanes_max(BtLanes a, BtLanes b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return -bt_lanes_min(-a, -b);
#endif
}

static inline BtLanes bt_lanes_sqrt(BtLanes a)
{
#ifdef __SSE__
    return _mm_sqrt_ps(a);
#else
    for (int lane = 0; lane < BT_LANES; lane++)
        a[lane] = sqrtf(a[lane]);
    return a;
#endif
}

/* Bit n is set if the comparison held in lane n. */
static inline unsigned bt_lanes_bits(BtLaneMask mask)
{
#ifdef __SSE__
    return _mm_movemask_ps((BtLanes)mask);
#else
    unsigned bits = 0;
    for (int lane = 0; lane < BT_LANES; lane++)
        bits |= mask[lane] & (1U << lane);
    return bits;
#endif
}

/* Removes the lowest lane from `bits`, which must hold one, and returns it. */
static inline int bt_lanes_take(unsigned *bits)
{
    int lane = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

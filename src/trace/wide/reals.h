/* Vectors of numbers, one lane for each ray. The code in this folder is compiled once for each BT_WIDTH: 16,
 * 8 and 4 floats, and 2 doubles. Arithmetic is the compiler's; this file holds all that differs between them.
 */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

#include "geom/float-lanes.h"

#if BT_WIDTH > 4
#include <immintrin.h>
#endif

#define BT_INLINE static inline __attribute__((always_inline))

/* Each compilation's own name for a function. */
#define BT_WIDE(name) G_PASTE(name##_, BT_VARIANT)

#if BT_WIDTH == 2
typedef double BtReal;
typedef gint64 BtWhole;
#else
typedef float BtReal;
typedef gint32 BtWhole;
#endif

typedef BtReal BtReals __attribute__((vector_size(BT_WIDTH * sizeof(BtReal))));
typedef BtWhole BtWholes __attribute__((vector_size(sizeof(BtReals))));
typedef BtReals BtLooseReals __attribute__((aligned(sizeof(BtReal))));

#define BT_ALL_LANES ((1U << BT_WIDTH) - 1)
#define BT_IS_EXACT (BT_WIDTH == 2)

BT_INLINE BtReals bt_reals(double value)
{
    return (BtReal)value - (BtReals){0};
}

/* These two need no alignment. */
BT_INLINE BtReals bt_reals_load(const BtReal *from)
{
    return *(const BtLooseReals *)from;
}

BT_INLINE void bt_reals_store(BtReal *to, BtReals a)
{
    *(BtLooseReals *)to = a;
}

BT_INLINE BtReals bt_reals_lane_numbers(void)
{
    static const BtReal numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return bt_reals_load(numbers);
}

BT_INLINE BtReals bt_reals_abs(BtReals a)
{
    return (BtReals)((BtWholes)a & ~(BtWholes)bt_reals(-0.0));
}

/* `a`, negated where `sign` is negative. */
BT_INLINE BtReals bt_reals_signed(BtReals a, BtReals sign)
{
    return (BtReals)((BtWholes)a ^ ((BtWholes)sign & (BtWholes)bt_reals(-0.0)));
}

/* A BtMask holds the lanes where a comparison held, and takes &, | and ~. bt_mask_bits() has bit n for lane
 * n. bt_reals_min() and bt_reals_max() give `b` where either is not a number. */
#if BT_WIDTH == 16

typedef __mmask16 BtMask;

BT_INLINE BtMask bt_less(BtReals a, BtReals b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

BT_INLINE BtMask bt_at_most(BtReals a, BtReals b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

BT_INLINE BtMask bt_equal(BtReals a, BtReals b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ);
}

BT_INLINE unsigned bt_mask_bits(BtMask mask)
{
    return mask;
}

BT_INLINE BtReals bt_pick(BtMask mask, BtReals within, BtReals without)
{
    return _mm512_mask_blend_ps(mask, without, within);
}

#define BT_INSTRUCTION(name) _mm512_##name##_ps

#else

typedef BtWholes BtMask;

BT_INLINE BtMask bt_less(BtReals a, BtReals b)
{
    return (BtMask)(a < b);
}

BT_INLINE BtMask bt_at_most(BtReals a, BtReals b)
{
    return (BtMask)(a <= b);
}

BT_INLINE BtMask bt_equal(BtReals a, BtReals b)
{
    return (BtMask)(a == b);
}

BT_INLINE unsigned bt_mask_bits(BtMask mask)
{
#if BT_WIDTH == 8
    return _mm256_movemask_ps((BtReals)mask);
#elif BT_WIDTH == 4
    return bt_lanes_bits(mask);
#else
    return (mask[0] & 1) | (mask[1] & 2);
#endif
}

BT_INLINE BtReals bt_pick(BtMask mask, BtReals within, BtReals without)
{
#if BT_WIDTH == 8
    return _mm256_blendv_ps(without, within, (BtReals)mask);
#else
    return (BtReals)(((BtWholes)within & mask) | ((BtWholes)without & ~mask));
#endif
}

#if BT_WIDTH == 8
#define BT_INSTRUCTION(name) _mm256_##name##_ps
#elif BT_WIDTH == 4
#define BT_INSTRUCTION(name) bt_lanes_##name
#endif

#endif

BT_INLINE BtReals bt_reals_min(BtReals a, BtReals b)
{
#ifdef BT_INSTRUCTION
    return BT_INSTRUCTION(min)(a, b);
#else
    return bt_pick(bt_less(a, b), a, b);
#endif
}

BT_INLINE BtReals bt_reals_max(BtReals a, BtReals b)
{
#ifdef BT_INSTRUCTION
    return BT_INSTRUCTION(max)(a, b);
#else
    return bt_pick(bt_less(b, a), a, b);
#endif
}

BT_INLINE BtReals bt_reals_sqrt(BtReals a)
{
#ifdef BT_INSTRUCTION
    return BT_INSTRUCTION(sqrt)(a);
#else
    return (BtReals){sqrt(a[0]), sqrt(a[1])};
#endif
}

BT_INLINE BtMask bt_mask_none(void)
{
    return (BtMask){0};
}

BT_INLINE bool bt_any(BtMask mask)
{
    return bt_mask_bits(mask) != 0;
}

BT_INLINE BtMask bt_positive(BtReals a)
{
    return bt_less(bt_reals(0), a);
}

/* Zero outside the mask. */
BT_INLINE BtReals bt_only(BtMask mask, BtReals a)
{
#if BT_WIDTH == 16
    return bt_pick(mask, a, bt_reals(0));
#else
    return (BtReals)((BtWholes)a & mask);
#endif
}

BT_INLINE BtReals bt_reals_clamp(BtReals a, BtReals least, BtReals most)
{
    return bt_reals_min(bt_reals_max(a, least), most);
}

/* `places` are whole numbers. */
BT_INLINE BtReals bt_reals_gather(const BtReal *from, BtReals places)
{
    BtWholes indices = __builtin_convertvector(places, BtWholes);
#if BT_WIDTH == 16
    return _mm512_i32gather_ps((__m512i)indices, from, sizeof *from);
#else
    BtReals gathered = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < BT_WIDTH; lane++)
        gathered[lane] = from[indices[lane]];
    return gathered;
#endif
}

/* Moves chosen lanes together. */
typedef struct {
    int count;
#if BT_WIDTH == 16
    __mmask16 lanes;
#elif BT_WIDTH == 8
    __m256i sources;
#else
    unsigned sources;
#endif
} BtPacker;

#if BT_WIDTH < 16
/* The numbers of the lanes that are among `bits`, in four bits each, the first lowest. */
#define BT_SOURCE(bits, lane) \
    (((bits) >> (lane)&1U) * (lane) << 4 * __builtin_popcount((bits) % (1U << (lane))))
#define BT_SOURCES(b) \
    (BT_SOURCE(b, 1) | BT_SOURCE(b, 2) | BT_SOURCE(b, 3) | BT_SOURCE(b, 4) | BT_SOURCE(b, 5) | \
     BT_SOURCE(b, 6) | BT_SOURCE(b, 7))
#define BT_SOURCES_4(b) BT_SOURCES(b), BT_SOURCES((b) + 1), BT_SOURCES((b) + 2), BT_SOURCES((b) + 3)
#define BT_SOURCES_16(b) BT_SOURCES_4(b), BT_SOURCES_4((b) + 4), BT_SOURCES_4((b) + 8), BT_SOURCES_4((b) + 12)
#define BT_SOURCES_64(b) \
    BT_SOURCES_16(b), BT_SOURCES_16((b) + 16), BT_SOURCES_16((b) + 32), BT_SOURCES_16((b) + 48)
#endif

BT_INLINE int bt_lanes_count(unsigned bits)
{
#if BT_WIDTH > 4
    return __builtin_popcount(bits);
#else
    return (int)(G_GUINT64_CONSTANT(0x4332322132212110) >> 4 * bits & 7);
#endif
}

BT_INLINE BtPacker bt_packer(unsigned bits)
{
#if BT_WIDTH == 16
    return (BtPacker){bt_lanes_count(bits), (__mmask16)bits};
#elif BT_WIDTH == 8
    static const guint32 sources[] = {BT_SOURCES_64(0), BT_SOURCES_64(64), BT_SOURCES_64(128),
                                      BT_SOURCES_64(192)};
    return (BtPacker){bt_lanes_count(bits),
                      (__m256i)((BtWhole)sources[bits] >> (BtWholes){0, 4, 8, 12, 16, 20, 24, 28})};
#else
    static const unsigned sources[] = {BT_SOURCES_16(0)};
    return (BtPacker){bt_lanes_count(bits), sources[bits]};
#endif
}

/* Stores the chosen lanes from `to` on, and may overwrite a whole vector's worth there. */
BT_INLINE void bt_pack(BtReal *to, BtPacker packer, BtReals a)
{
#if BT_WIDTH == 16
    bt_reals_store(to, _mm512_mask_compress_ps(a, packer.lanes, a));
#elif BT_WIDTH == 8
    bt_reals_store(to, _mm256_permutevar8x32_ps(a, packer.sources));
#else
    if (packer.count == BT_WIDTH) {
        bt_reals_store(to, a);
        return;
    }
#pragma GCC unroll 4
    for (int lane = 0; lane < BT_WIDTH - 1; lane++)
        to[lane] = a[packer.sources >> 4 * lane & 3];
#endif
}

/* Runs a statement for each lane among `bits`. */
#define BT_EACH_LANE(lane, bits) \
    for (unsigned lanes_left = (bits), (lane) = 0; lanes_left && ((lane) = bt_lanes_take(&lanes_left), true);)

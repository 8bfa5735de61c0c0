/* Where a sample's shadow rays go. */
#pragma once

#include "trace/wide/reals.h"

typedef guint32 BtWords __attribute__((vector_size(BT_WIDTH * sizeof(guint32))));
typedef gint32 BtSignedWords __attribute__((vector_size(sizeof(BtWords))));

/* A point of [0, 1)² in each lane. */
typedef struct {
    BtReals x, y;
} BtSquares;

BT_INLINE BtWords bt_words_reverse(BtWords bits)
{
    bits = bits << 16 | bits >> 16;
    bits = (bits & 0x00ff00ff) << 8 | (bits >> 8 & 0x00ff00ff);
    bits = (bits & 0x0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
}

/* Flips each bit by a hash of those below it, and turns the number round: Owen's scrambling, of a number that
 * is written backwards. */
BT_INLINE BtWords bt_words_scramble(BtWords bits, guint32 seed)
{
    bits ^= bits * 0x3d20adea;
    bits = (bits + seed) * (seed >> 16 | 1);
    bits ^= bits * 0x05526c56;
    return bt_words_reverse(bits ^ bits * 0x53a22864);
}

BT_INLINE BtReals bt_words_fraction(BtWords bits)
{
    return __builtin_convertvector((BtSignedWords)(bits >> 8), BtReals) * 0x1p-24f;
}

/* The points for one use, such as one light at one bounce, which `seed` stands for. Ranks are from
 * bt_jitter_rank(). A pixel's samples are as even as those of bt_jitter(), and those of different uses are
 * unrelated. */
BT_INLINE BtSquares bt_scatter(BtWords ranks, guint64 seed)
{
    BtWords across = bt_words_scramble(ranks, seed), down = across;
    /* Pascal's triangle modulo 2, by doubling. */
    down ^= down >> 1 & 0x55555555;
    down ^= down >> 2 & 0x33333333;
    down ^= down >> 4 & 0x0f0f0f0f;
    down ^= down >> 8 & 0x00ff00ff;
    down ^= down >> 16;
    return (BtSquares){bt_words_fraction(bt_words_scramble(across, seed >> 16)),
                       bt_words_fraction(bt_words_scramble(down, seed >> 32))};
}

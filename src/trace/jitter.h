/* Where a pixel's samples go. */
#pragma once

#include "geom/vec.h"

static inline guint64 bt_jitter_hash(guint64 value)
{
    for (int round = 0; round < 3; round++)
        value = (value ^ (value >> 31)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + 1;
    return value ^ (value >> 32);
}

/* A point of [0, 1)²: Sobol's sequence, its bits flipped differently in each pixel. The first 2ⁿ samples fall
 * one in each cell of any grid of 2ⁿ equal cells, so a picture is even at every stage of its refinement. */
static inline BtVec2 bt_jitter(int x, int y, int sample)
{
    guint64 flips = bt_jitter_hash((guint64)y << 32 | (guint32)x);
    guint32 across = flips, down = flips >> 32;
    for (guint32 bit = 1U << 31, pascal = bit; sample > 0; sample >>= 1, bit >>= 1, pascal ^= pascal >> 1) {
        if (sample & 1) {
            across ^= bit;
            down ^= pascal;
        }
    }
    return bt_vec2(across * 0x1p-32, down * 0x1p-32);
}

static inline guint32 bt_jitter_reverse(guint32 bits)
{
    bits = GUINT32_SWAP_LE_BE(bits);
    bits = (bits & 0x0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
}

/* Puts a zero before each of 16 bits. */
static inline guint32 bt_jitter_spread(guint32 bits)
{
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* A sample's place in one sequence for the whole picture, written backwards. Neighbouring pixels take
 * neighbouring runs, so that their errors cancel and what noise is left is fine-grained. */
static inline guint32 bt_jitter_rank(int x, int y, int sample, int n_samples)
{
    guint32 rank = bt_jitter_spread(x) | bt_jitter_spread(y) << 1;
    return bt_jitter_reverse(rank << (n_samples > 1 ? g_bit_storage(n_samples - 1) : 0) | sample);
}

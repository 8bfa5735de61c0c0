/* Where a pixel's samples go, and where their shadow rays do. */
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

/* Flips each bit by a hash of those below it: Owen's scrambling, on a number that is written backwards. */
static inline guint32 bt_jitter_scramble(guint32 bits, guint32 seed)
{
    bits ^= bits * 0x3d20adea;
    bits = (bits + seed) * (seed >> 16 | 1);
    bits ^= bits * 0x05526c56;
    return bits ^ bits * 0x53a22864;
}

/* A sample's place in one sequence for the whole picture, written backwards. Neighbouring pixels take
 * neighbouring runs, so that their errors cancel and what noise is left is fine-grained. */
static inline guint32 bt_jitter_rank(int x, int y, int sample, int n_samples)
{
    guint32 rank = 0;
    for (int bit = 0; (x | y) >> bit; bit++)
        rank |= (x >> bit & 1U) << 2 * bit | (y >> bit & 1U) << (2 * bit + 1);
    return bt_jitter_reverse(rank << (n_samples > 1 ? g_bit_storage(n_samples - 1) : 0) | sample);
}

/* A point of [0, 1)² for one use, such as one light at one bounce, which `seed` stands for. A pixel's samples
 * are as even as those of bt_jitter(), and those of different uses are unrelated. */
static inline BtVec2 bt_jitter_scatter(guint32 rank, guint64 seed)
{
    guint32 across = bt_jitter_reverse(bt_jitter_scramble(rank, seed)), down = across;
    /* Pascal's triangle modulo 2, by doubling. */
    down ^= down >> 1 & 0x55555555;
    down ^= down >> 2 & 0x33333333;
    down ^= down >> 4 & 0x0f0f0f0f;
    down ^= down >> 8 & 0x00ff00ff;
    down ^= down >> 16;
    return bt_vec2(bt_jitter_reverse(bt_jitter_scramble(across, seed >> 16)) * 0x1p-32,
                   bt_jitter_reverse(bt_jitter_scramble(down, seed >> 32)) * 0x1p-32);
}

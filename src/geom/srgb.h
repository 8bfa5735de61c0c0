/* The sRGB transfer function, on [0, 1]. */
#pragma once

#include "geom/vec.h"

double bt_srgb_encode(double linear);
double bt_srgb_decode(double encoded);

static inline BtVec3 bt_srgb_decode_color(BtVec3 color)
{
    return bt_vec3(bt_srgb_decode(color.x), bt_srgb_decode(color.y), bt_srgb_decode(color.z));
}

/* Enough that no step holds more than one change of byte. */
#define BT_SRGB_STEPS 4096

/* For encoding whole pictures, where a power for each value would cost more than tracing it. */
typedef struct {
    guint8 first[BT_SRGB_STEPS + 1]; /* the byte at the start of each step */
    float limit[256];                /* the value at which each byte gives way to the next */
} BtSrgbTable;

void bt_srgb_table_init(BtSrgbTable *table);

/* The byte nearest to the encoding of `linear`, which is in [0, 1] and in this one of the steps. */
static inline guint8 bt_srgb_table_step(const BtSrgbTable *table, int step, float linear)
{
    int byte = table->first[step];
    return byte + (linear >= table->limit[byte]);
}

/* The same for any value, which is clamped first. */
static inline guint8 bt_srgb_table_encode(const BtSrgbTable *table, float linear)
{
    float clamped = linear > 0 ? MIN(linear, 1) : 0;
    return bt_srgb_table_step(table, (int)(clamped * BT_SRGB_STEPS), clamped);
}

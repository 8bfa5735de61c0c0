/* A patch in floats, over parameters that run from −1 to 1. */
#pragma once

#include "geom/bezier.h"

typedef enum {
    /* At most cubic: for each of x, y and z, the multiples of uⁱ·vʲ at 4i + j. Horner's rule is the quickest.
     */
    BT_NET_POLYNOMIAL,
    BT_NET_RATIONAL, /* the same, weighted and followed by w */
    /* The weighted control points, for each of x, y, z and w. They lose no digits to high degrees or uneven
     * weights. */
    BT_NET_BERNSTEIN,
} BtNetForm;

typedef struct {
    BtNetForm form;
    int degree[2];
    float numbers[];
} BtFloatNet;

/* Free it with g_free(). */
BtFloatNet *bt_float_net_new(const BtPatch *patch);

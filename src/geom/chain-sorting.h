/* Finding which curves lie end to end. */
#pragma once

#include "geom/curve.h"

typedef struct {
    int index;
    bool reversed;
} BtChainLink;

typedef struct {
    GArray *links; /* BtChainLink */
    bool closed;
} BtChain;

/* Sorts open curves into BtChains whose ends meet within `tolerance`, the nearest first. The earliest curve
 * of each keeps its direction. `least_gap` gets the shortest distance that was too far, or INFINITY. */
GArray *bt_curves_sort_into_chains(const GPtrArray *curves, double tolerance, double *least_gap);

/* Lets one point through in each small square of a pane. */
#pragma once

#include "shade/projection.h"

typedef struct {
    const BtProjection *projection;
    int columns, rows;
    bool *is_taken;
} BtSieve;

BtSieve bt_sieve(const BtProjection *projection);
void bt_sieve_clear(BtSieve *sieve);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtSieve, bt_sieve_clear)
bool bt_sieve_passes(BtSieve *sieve, BtVec3 point);

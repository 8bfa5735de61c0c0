/* The blocks that stand for displaced surfaces, kept from frame to frame. */
#pragma once

#include "paint/mesh-cache.h"
#include "shade/reliefs.h"

typedef struct BtReliefBlocks BtReliefBlocks;

BtReliefBlocks *bt_relief_blocks_new(void);
void bt_relief_blocks_free(BtReliefBlocks *cache);

/* Takes the displaced surfaces' plain blocks out of `blocks`, and adds theirs, which are good until the next
 * call. */
void bt_relief_blocks_swap_in(BtReliefBlocks *cache, const BtStage *stage, int budget, GPtrArray *blocks);

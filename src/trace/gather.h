/* The light that reaches a batch of contacts straight from its sources. */
#pragma once

#include "trace/contact.h"

#define BT_BATCH 256

/* Sets each contact's `color` and `unshadowed`, and returns the number of shadow rays. A `draft` has hard
 * shadows and no occlusion, and so no noise. */
int bt_gather(const BtWorld *world, BtContact *contacts, int count, bool draft);

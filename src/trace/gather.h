/* The light that reaches a batch of contacts straight from its sources. */
#pragma once

#include "trace/contact.h"

#define BT_BATCH 256

/* The sources that are no one light. The others go by their lights' indices. */
enum {
    BT_SOURCE_ENVIRONMENT = -2,
    BT_SOURCE_AMBIENT,
};

/* Adds what one source gives, as the next does for all. */
int bt_gather_source(const BtWorld *world, BtContact *contacts, int count, int source, bool draft);
/* Sets each contact's `color` and `unshadowed`, and returns the number of shadow rays. A `draft` has hard
 * shadows and no occlusion, and so no noise. */
int bt_gather(const BtWorld *world, BtContact *contacts, int count, bool draft);

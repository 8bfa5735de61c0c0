/* The light that reaches contacts straight from its sources. */
#pragma once

#include "trace/source.h"
#include "trace/wide/contact.h"

typedef struct {
    BtVecs color;
    BtVecs unshadowed; /* what that would be with nothing in the way */
} BtGathered;

/* Shadow rays that wait to be traced together. */
typedef struct {
    BtRays rays[BT_MOST_PACKETS];
    BtVecs colors[BT_MOST_PACKETS]; /* what each adds if nothing is in the way */
    BtReals seen[BT_MOST_PACKETS];
    BtGathered *targets[BT_MOST_PACKETS];
    int count;

    const BtSight *sight;
    BtSearcher *searcher;
    BtVec3 ambient;
    bool draft;
    guint64 n_traced;
} BtShadows;

#define bt_shadows_init BT_WIDE(bt_shadows_init)
void bt_shadows_init(BtShadows *shadows, const BtSight *sight, BtSearcher *searcher, bool draft);

/* Adds what one source gives to the live lanes of `gathered`. It is whole after bt_shadows_collect(). */
#define bt_gather_source BT_WIDE(bt_gather_source)
void bt_gather_source(BtShadows *shadows, const BtContacts *contacts, int source, BtGathered *gathered);

#define bt_shadows_collect BT_WIDE(bt_shadows_collect)
void bt_shadows_collect(BtShadows *shadows);

/* What the shadows leave of the light. */
BT_INLINE BtVecs bt_gathered_share(const BtGathered *gathered)
{
    BtVecs color = gathered->color, whole = gathered->unshadowed;
    return (BtVecs){bt_pick(bt_positive(whole.x), color.x / whole.x, bt_reals(1)),
                    bt_pick(bt_positive(whole.y), color.y / whole.y, bt_reals(1)),
                    bt_pick(bt_positive(whole.z), color.z / whole.z, bt_reals(1))};
}

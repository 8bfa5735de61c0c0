/* Which points take part when some are moved, and how much. */
#pragma once

#include "ops/weld.h"

/* The BtPointRefs that an operation's `objects` name with `points`, or with `rows` and `columns`. */
GArray *bt_points_find(const BtScene *scene, const BtRecord *args, GError **error);

/* The same as flags: by item, one for each of its points, or NULL where it has none chosen. */
GPtrArray *bt_points_find_flags(const BtScene *scene, const BtRecord *args, GError **error);

typedef struct {
    int n_items;
    double **by_item; /* a share for each point, or NULL where the object takes no part */
} BtShares;

/* The `chosen` points (BtPointRef) and those welded to them have a share of 1. The other points of the same
 * objects have less the farther they are from the nearest chosen one, and none from `falloff` on. */
BtShares bt_shares_find(const BtScene *scene, const GArray *chosen, bool weld, double falloff);
void bt_shares_clear(BtShares *shares);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtShares, bt_shares_clear)

/* Passes each node's share, among those of one object, on to the points that follow it. */
void bt_shares_follow_nodes(const BtObject *object, double *shares);

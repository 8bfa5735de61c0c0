/* Adding copies of objects, each set moved by a map of its own. */
#pragma once

#include "ops/targets.h"

/* What one operation may add. */
#define BT_MOST_COPIES 20000
#define BT_MOST_COPIED_POINTS 5000000

typedef struct BtCopier BtCopier;

/* For `n_sets` copies of what moves with the targets; NULL if that would be too many. */
BtCopier *bt_copier_new(BtWork *work, const GArray *targets, int n_sets, GError **error);
void bt_copier_free(BtCopier *copier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtCopier, bt_copier_free)

/* Adds one set, from what bt_objects_moved() returned. Its members refer to each other, and its seams are
 * welded to no other set's. */
bool bt_copier_add(BtCopier *copier, const GPtrArray *moved, GError **error);

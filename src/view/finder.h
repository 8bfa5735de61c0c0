/* Finds what lies in a wedge without looking at the rest: a scene's items, and the parts of large nets. Its
 * trees are built when first needed. Each function may give more than is there; with a NULL finder it gives
 * everything. */
#pragma once

#include "view/wedge.h"

typedef struct BtFinder BtFinder;

BtFinder *bt_finder_new(void);
void bt_finder_free(BtFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtFinder, bt_finder_free)
/* Forgets the trees of results that are in neither scene. */
void bt_finder_follow(BtFinder *finder, const BtScene *committed, const BtScene *shown);

/* Indices (int), rising. */
GArray *bt_finder_items(BtFinder *finder, const BtScene *scene, const BtWedge *wedge);

/* Control points `from` up to but not including `to`, by BtDirection. Each stands also for the knot span that
 * it is the first point of, and for the lines to the next points. */
typedef struct {
    int from[2], to[2];
} BtNetTile;

/* Of the curve or surface `shape` of `result`; a curve is one point wide in v. */
GArray *bt_finder_tiles(BtFinder *finder, const BtResult *result, int shape, const BtWedge *wedge);

/* Indices (int) in no order, or NULL for all of them. */
GArray *bt_finder_handles(BtFinder *finder, const BtResult *result, const BtWedge *wedge);

/* Whether so many points are worth a tree. */
static inline bool bt_finder_is_for(const BtFinder *finder, int n_points)
{
    return finder && n_points > 256;
}

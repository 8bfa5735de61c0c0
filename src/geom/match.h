/* Joining nets smoothly: by changing one, or by a new one between them. Curves go in and come out as strips.
 */
#pragma once

#include "geom/abut.h"

/* By BtEdge: the rows at that edge which a match governs. That is its continuity plus 1, or 0. */
typedef struct {
    guint8 rows[BT_EDGE_V1 + 1];
} BtHeldRows;

typedef struct {
    int continuity;   /* 0, 1 or 2 */
    double tolerance; /* of the gap; 0 for the default */
    BtHeldRows held;  /* earlier matches, which must survive */
    bool yields;      /* the new seam gives way to those, and is not checked */
} BtMatchGoal;

/* `own` changed so that its edge runs along the whole of the other. The far edge stays. It gains degree and
 * knots as needed. `gap` gets the widest that is left. */
BtSurface *bt_net_match(BtBrink own, BtBrink to, BtMatchGoal goal, double *gap, GError **error);

/* From the first edge, its u0, to the second. A bulge of 1 leaves an edge at the speed that would cross
 * straight over. Its normal is that of `from` if bt_blend_keeps_side(). */
BtSurface *bt_net_blend_edges(BtBrink from, BtBrink to, int continuity, const double bulges[2], double *gap,
                              GError **error);

static inline bool bt_blend_keeps_side(BtEdge from)
{
    return (bt_edge_fixed(from) == BT_V) != bt_edge_is_last(from);
}

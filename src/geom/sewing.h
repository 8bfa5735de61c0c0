/* A stitched mesh while it is being made. Private to this layer. */
#pragma once

#include "geom/stitch.h"

/* A place as it lies in one face's (u, v). */
typedef struct {
    double at[2];
    int place;
} BtPin;

/* A straight step along a face's border, with the kept part on its left. */
typedef struct {
    BtPin ends[2];
    int side;
    BtInterval part; /* of the side's path; empty for the step from one side to the next */
} BtBorderStep;

typedef struct {
    const BtJoins *joins;
    double tolerance, deviation;
    GArray *places;    /* BtVec3: the joins' corners, then the others on joints, then the faces' own */
    int n_shared;      /* those on joints */
    bool *poles;       /* by corner: a side collapses to it */
    GArray *stitches;  /* BtStitch */
    GArray *triangles; /* three guint32 each */
    int *first_triangles;
    GHashTable *links; /* the pairs of shared places that an edge joins */
} BtSewing;

BtSewing bt_sewing_start(const BtJoins *joins, double tolerance);
void bt_sewing_clear(BtSewing *sewing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtSewing, bt_sewing_clear)

static inline int bt_sewing_add_place(BtSewing *sewing, BtVec3 point)
{
    return (int)g_array_append_val(sewing->places, point)->len - 1;
}

static inline BtVec3 bt_sewing_place(const BtSewing *sewing, int place)
{
    return g_array_index(sewing->places, BtVec3, place);
}

/* Notes an edge between two places. False if there is one already, as when two faces cut the same corner:
 * four triangles would share it. */
bool bt_sewing_link(BtSewing *sewing, int a, int b);

/* Merges the ends of edges that have no length, and leaves out what is then unused. */
BtStitched *bt_sewing_finish(BtSewing *sewing);

/* Keeping triples of points in line, and in their ratio, while some of them move. */
#pragma once

#include "geom/vec.h"

/* The middle point lies at `fraction` of the way from one end to the other. */
typedef struct {
    int ends[2], middle;
    double fraction;
} BtTie;

/* Stiffness runs from 0. A point that is led gives way only if nothing else helps, and a fixed one never. */
enum {
    BT_STIFFNESS_LED = 7,
    BT_STIFFNESS_FIXED,
};

/* Changes the points' `shifts` so that every tie still holds. A middle that moves carries its ends; what is
 * then left goes, with the least change, to the least stiff points that can take it. Faults below `noise` are
 * left alone. */
void bt_ties_mend(const GArray *ties, const int *stiffness, BtVec3 *shifts, int n_points, double noise);

/* Cutting borders wherever a corner lies on them. Private to this layer. */
#pragma once

#include "geom/verges.h"

/* A part of a verge between two corners, with none on the way. */
typedef struct {
    int verge;
    BtInterval part;
    int corners[2];
    bool collapsed;
} BtRun;

/* The BtRuns of all verges, in order. Ends and kinks make the corners, which are added to `corners` (BtVec3).
 */
GArray *bt_verges_cut(const BtVerges *verges, GArray *corners);

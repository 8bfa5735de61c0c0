/* The nets of joined faces, refined together so that those which share an edge share its control points.
 * Private to the offsetting of surfaces. */
#pragma once

#include "geom/joins.h"

typedef struct {
    int face; /* −1 for none */
    BtEdge edge;
    bool reversed;
} BtNeighbour;

typedef struct {
    BtSurface *net; /* the face's, in a finer basis; NULL for a lid: a flat trimmed face that others bound */
    BtNeighbour neighbours[BT_EDGE_V1 + 1]; /* by BtEdge */
    GArray *creases[2];                     /* rising parameters (double), by BtDirection */
    bool *coarse[2];                        /* by span: the next refinement should help it. May be NULL. */
} BtOffsetSheet;

typedef struct {
    const BtJoins *joins; /* borrowed */
    int count;
    BtOffsetSheet sheets[]; /* by face */
} BtOffsetSheets;

/* Fails if faces meet in a way that their offsets cannot. */
BtOffsetSheets *bt_offset_sheets_new(const BtJoins *joins, GError **error);
void bt_offset_sheets_free(BtOffsetSheets *sheets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtOffsetSheets, bt_offset_sheets_free)

void bt_offset_sheet_mark_coarse(BtOffsetSheet *sheet, BtDirection direction, double at);
/* False if no span was marked. */
bool bt_offset_sheets_refine(BtOffsetSheets *sheets);
int bt_offset_sheets_count_points(const BtOffsetSheets *sheets);

/* The side that meets this one at a seam. */
const BtSide *bt_side_opposite(const BtJoins *joins, const BtSide *side);
/* Of unit length. */
BtVec3 bt_lid_outside(const BtFace *lid);

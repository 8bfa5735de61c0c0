/* A priority queue of the pieces that a patch has been cut into, for work that refines the worst one first.
 */
#pragma once

#include "geom/net.h"

typedef struct {
    BtPatch *patch;
    double priority;
    BtDirection direction; /* in which it gains most from being halved */
    double value;
} BtPiece;

typedef struct {
    BtPiece *heap;
    int count, capacity;
} BtPieces;

/* Takes the piece's patch. */
void bt_pieces_push(BtPieces *pieces, BtPiece piece);
/* Takes out the piece of highest priority and cuts its patch into `halves`, which the caller then owns. */
BtPiece bt_pieces_halve_first(BtPieces *pieces, BtPatch *halves[2]);
void bt_pieces_clear(BtPieces *pieces);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtPieces, bt_pieces_clear)

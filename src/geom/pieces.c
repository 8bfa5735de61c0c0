#include "geom/pieces.h"

void bt_pieces_push(BtPieces *pieces, BtPiece piece)
{
    if (pieces->count == pieces->capacity) {
        pieces->capacity = MAX(8, 2 * pieces->capacity);
        pieces->heap = g_renew(BtPiece, pieces->heap, pieces->capacity);
    }
    int hole = pieces->count++;
    for (; hole > 0 && pieces->heap[(hole - 1) / 2].priority < piece.priority; hole = (hole - 1) / 2)
        pieces->heap[hole] = pieces->heap[(hole - 1) / 2];
    pieces->heap[hole] = piece;
}

static BtPiece pop(BtPieces *pieces)
{
    BtPiece *heap = pieces->heap, first = heap[0], last = heap[--pieces->count];
    int hole = 0;
    for (int child = 1; child < pieces->count; child = 2 * hole + 1) {
        if (child + 1 < pieces->count && heap[child + 1].priority > heap[child].priority)
            child++;
        if (heap[child].priority <= last.priority)
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

BtPiece bt_pieces_halve_first(BtPieces *pieces, BtPatch *halves[2])
{
    BtPiece piece = pop(pieces);
    halves[0] = g_steal_pointer(&piece.patch);
    halves[1] = g_malloc(bt_patch_size(halves[0]));
    bt_patch_split(halves[0], piece.direction, 0.5, halves[0], halves[1]);
    return piece;
}

void bt_pieces_clear(BtPieces *pieces)
{
    for (int i = 0; i < pieces->count; i++)
        g_free(pieces->heap[i].patch);
    g_free(pieces->heap);
    *pieces = (BtPieces){0};
}

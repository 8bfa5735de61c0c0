/* The curve, edge or surface under the pointer, as a reference for a construction to take. */
#pragma once

#include "tools/editor.h"

typedef struct {
    BtInput kind;
    const BtSelection *picked; /* these count even where they are hidden */
    const char *except;        /* the construction itself, or NULL */
    bool edges;                /* an edge serves even though its whole surface would */
} BtInputWish;

/* In the committed scene; its `id` is NULL for a miss. It names the part wherever the object has several. */
BtReference bt_input_hit(const BtEditor *editor, const BtPointer *pointer, BtInputWish wish);

/* Outlines what the reference names, and puts `label` (may be NULL) beside it. */
void bt_input_draw(const BtScene *scene, BtReference reference, BtStyle style, const char *label,
                   BtDisplayList *list);

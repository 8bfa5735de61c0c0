/* The places of the model that attract the pointer. */
#pragma once

#include "tools/editor.h"

#define BT_SNAP_REACH 8.0 /* pixels */

typedef struct {
    const BtEditor *editor;
    BtPointer pointer;       /* at the pixel where the point would be without snapping */
    const BtVec3 *dragged;   /* where that point of the selection was, or NULL if nothing moves */
    const GPtrArray *guides; /* BtCurve: lines that count only for where they cross the model's curves */
} BtSnapQuery;

/* False if nothing is near enough. Targets are those of the committed scene. */
bool bt_snap_find_target(const BtSnapQuery *query, BtSnapMark *mark);

/* Two points that the user clicks one after the other, with snapping. */
#pragma once

#include "tools/editor.h"

typedef struct {
    BtVec3 points[2];
    int n_placed;
    bool has_aim; /* the next of `points` follows the pointer */
} BtPointPair;

/* Whether both points are known, placed or not, and differ. */
bool bt_point_pair_is_line(const BtPointPair *pair);

void bt_point_pair_aim(BtPointPair *pair, BtEditor *editor, const BtPointer *pointer);
/* Places the point that is aimed at, unless it repeats the first. */
void bt_point_pair_place(BtPointPair *pair, BtEditor *editor);
/* Keeps the first `count` points. The editor's tool is busy while there are any. */
void bt_point_pair_keep(BtPointPair *pair, BtEditor *editor, int count);

void bt_point_pair_draw(const BtPointPair *pair, BtDisplayList *list);

/* The control points that a visible match places, so that the user cannot. */
#pragma once

#include "model/scene.h"

/* By BtEdge, how many rows of a hidden plain curve or surface the matches that stand in for it govern. */
BtHeldRows bt_governed_rows(const BtScene *scene, const BtItem *item);
bool bt_rows_hold_point(BtHeldRows rows, const BtResult *result, int point);

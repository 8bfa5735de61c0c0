/* Where more control points are in view than can be told apart, an even share of them is shown. */
#pragma once

#include "view/display-list.h"
#include "view/finder.h"

/* An object with no more points than this shows them all. */
#define BT_FEW_POINTS 2500

/* Of a curve or surface that is given by its control points: what is in view of every n-th row and column.
 * The lines go to `lines`, and the points' indices (int) are returned. */
GArray *bt_thin_net(BtFinder *finder, const BtResult *result, const BtProjection *projection,
                    BtDisplayList *lines);
/* The lines from one of its points to the next ones. */
void bt_net_add_arms(const BtResult *result, int point, BtDisplayList *lines);

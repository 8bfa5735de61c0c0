/* A tree over a grid of boxes, where neighbours in the grid should be neighbours in space. It needs no
 * sorting, and a box can be changed. */
#pragma once

#include "view/wedge.h"

typedef struct BtBoxPyramid BtBoxPyramid;

/* Takes over `leaves`, which are stored row by row. There is at least one. */
BtBoxPyramid *bt_box_pyramid_new(BtBox *leaves, int rows, int columns);
void bt_box_pyramid_free(BtBoxPyramid *tree);
void bt_box_pyramid_set(BtBoxPyramid *tree, int leaf, BtBox box);
/* The leaves (int) that meet the wedge. */
GArray *bt_box_pyramid_find(const BtBoxPyramid *tree, const BtWedge *wedge);

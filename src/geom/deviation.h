/* Bounds on how far straight lines and flat triangles stray from a patch. */
#pragma once

#include "geom/grid.h"

/* Cut into n equal steps along `direction`, each row of the patch is within sag / n² of its chords. Cut both
 * ways, it is within the sum of the two of the bilinear patches on its cells. */
double bt_patch_sag(const BtPatch *patch, BtDirection direction);

/* How far the bilinear patch on a cell is from two triangles on it. The corners go round the cell. A quick,
 * loose bound is given if that is already below `enough`. */
double bt_cell_warp(const BtPatchSample *corners[4], double enough);

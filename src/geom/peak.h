/* The highest point of a patch, by branch and bound on its control points. */
#pragma once

#include "geom/net.h"

/* Finds the parameters, in the patch's domain, at which it reaches farthest along `up`, to within
 * `tolerance`. False if it stays below `floor`. */
bool bt_patch_peak(const BtPatch *patch, BtVec3 up, double floor, double tolerance, double at[2]);

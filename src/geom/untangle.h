/* Turning trimming loops that cross into ones that do not, since measuring and meshing go round them. */
#pragma once

#include "geom/trim-tree.h"

/* 1 if only the left of the path at `t` is kept, −1 if only the right, else 0. `size` is that of the loops.
 */
int bt_path_kept_side(const BtCurve *path, double t, const BtTrimTree *kept, double size);

/* Loops that keep the same places, and at most touch each other. Those that need no change, or whose
 * crossings are too close together to be found, are shared. NULL stays NULL. */
BtTrim *bt_trim_untangled(const BtTrim *trim);

/* A trim from loops that are known only in space. */
#pragma once

#include "geom/enclose.h"

/* Each loop is a GPtrArray of BtCurve, in any order and direction. NULL if all is kept. `miss` is raised to
 * the farthest that the loops are off the surface, or their curves apart. */
BtTrim *bt_project_loops(const BtSurface *surface, const GPtrArray *loops, BtClues clues, double *miss);

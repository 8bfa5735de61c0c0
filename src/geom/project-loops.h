/* A trim from loops that are known only in space. */
#pragma once

#include "geom/surface.h"
#include "geom/trim.h"

typedef struct {
    const GPtrArray *loops; /* each a GPtrArray of BtCurve, in any order and direction */
    bool only_holes;        /* the domain's own sides bound the rest */
    bool oriented; /* the kept part is surely on their left, seen from the side of ∂S/∂u × ∂S/∂v */
    const BtTrim *const *rough; /* if not NULL, it points to a trim that keeps nearly the same */
} BtSpaceLoops;

/* NULL if all is kept. `miss` is raised to the farthest that the loops are off the surface, or their curves
 * apart. */
BtTrim *bt_project_loops(const BtSurface *surface, BtSpaceLoops given, double *miss);

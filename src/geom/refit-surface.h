/* Fitting a fresh net to a surface, along one direction or both. */
#pragma once

#include "geom/fit.h"
#include "geom/surface.h"

typedef struct {
    /* By BtDirection; one of degree 0 stays as it is. Those that do not have counts share one tolerance. A
     * periodic one must be closed already. */
    BtFitGoal along[2];
    bool keeps_pace; /* each place keeps its parameters, as a trim needs, and the deviation is measured so */
} BtSurfaceGoal;

/* With a count, the rows are evenly spaced between the creases, unless the old spacing gives the very same
 * shape. The domain, the corners, poles and closed seams stay. Weights that vary along one direction alone
 * vanish with it. `deviation` is between the two shapes. */
BtSurface *bt_surface_refit(const BtSurface *surface, const BtSurfaceGoal *goal, double *deviation,
                            GError **error);

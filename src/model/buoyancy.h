/* What lies below a waterline. */
#pragma once

#include "geom/volume.h"
#include "model/scene.h"

typedef struct {
    double wetted_area;
    int n_leaks;   /* open edges below the water */
    BtVec3 leak;   /* a place on one */
    BtSolid solid; /* if there are none: the displacement and the centre of buoyancy */
} BtBuoyancy;

/* Of the visible surfaces, below z = `level`. `waterline`, unless NULL, gets the BtCurves where they meet it.
 */
bool bt_scene_float(const BtScene *scene, double level, BtBuoyancy *buoyancy, GPtrArray *waterline,
                    GError **error);

/* What `batten-cli info` and the inspector tell of a scene's exact shapes. */
#pragma once

#include "geom/volume.h"
#include "model/scene.h"

typedef struct {
    int n_curves, n_surfaces, n_open_edges;
    double length, area;
    bool closed;
    BtSolid solid; /* if it is closed */
} BtMeasures;

/* Of the objects flagged in `chosen`; with NULL, of the visible ones. */
BtMeasures bt_scene_measure(const BtScene *scene, const bool *chosen);
/* As "x, y, z", with 0 for what is too small to be sure of. */
char *bt_measures_centroid_text(const BtMeasures *measures, int digits);

/* Displacement: a stitched mesh cut finely and moved along its normals. Faces that met still meet. */
#pragma once

#include <gio/gio.h>

#include "geom/stitch.h"
#include "model/skin.h"
#include "shade/stage.h"

#define BT_MOST_DISPLACED_TRIANGLES 2000000

/* Cutting stops at the tolerance, or at about `budget` triangles. */
typedef struct {
    double tolerance;
    int budget;
    bool measured; /* the result's deviation is to take in what the budget left uncut, which costs time */
} BtFineness;

/* Of a budget, for one of `count` things with this part of their area. Half is shared equally, so that a
 * floor cannot starve what stands on it. */
static inline double bt_fair_share(double part_of_area, int count)
{
    return (part_of_area + 1.0 / count) / 2;
}

/* `mesh` is of `skin`, which is of the stage's scene. NULL if no face is displaced, or if cancelled. */
BtStitched *bt_displace(const BtStage *stage, const BtSkin *skin, const BtStitched *mesh, BtFineness fineness,
                        GCancellable *cancellable);

/* How smoothly faces and curves meet. */
#pragma once

#include "geom/curve.h"
#include "geom/jet.h"
#include "geom/joins.h"

#define BT_SEAM_SAMPLES 60

typedef struct {
    BtVec3 point, normal; /* of the first face */
    BtMismatch mismatch;
} BtSeamSample;

typedef struct {
    int owners[2];   /* faces, or curves */
    BtEdge edges[2]; /* none along a trim */
    BtMismatch worst;
    int n_samples; /* 1 between curves */
    BtSeamSample samples[BT_SEAM_SAMPLES];
} BtSeam;

/* These append a BtSeam for each joint of two faces, and for each meeting of two ends within `reach`. Where
 * more faces meet, each has one with the face that continues it best. The seam of a periodic spline is none.
 */
void bt_joins_add_seams(const BtJoins *joins, GArray *seams);
void bt_curves_add_seams(const GPtrArray *curves, double reach, GArray *seams);

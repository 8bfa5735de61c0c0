/* Turning a stroke of the hand into a curve of few points. */
#pragma once

#include "geom/curve.h"

typedef struct {
    const BtVec3 *points; /* at least two; a closed stroke repeats its first */
    const bool *pinned;   /* by point, or NULL: those that are meant exactly, as corners */
    int count;
    double tolerance; /* how far the curve may stray; smaller wobbles and turns are smoothed away */
    bool may_be_periodic;
} BtStroke;

typedef struct {
    double deviation; /* the greatest distance of the stroke from the curve */
    int n_corners;    /* apart from its ends */
} BtStrokeReport;

/* A cubic B-spline that keeps the stroke's ends and its sharp turns. */
BtCurve *bt_stroke_fit(const BtStroke *stroke, BtStrokeReport *report, GError **error);

/* One least-squares fit of a path on given knots; fit.c chooses the knots. Private to this layer. */
#pragma once

#include "geom/fit.h"
#include "geom/knots.h"

typedef struct {
    double source; /* the path's parameter */
    double at;     /* in the fit's domain, [0, 1] */
    BtVec3 point;
    bool corner;
} BtPathSample;

typedef struct {
    BtCurve *curve;
    GArray *breaks;
    double *errors; /* by span */
    double error;
} BtTrial;

/* The path's BtPathSamples, or NULL if it has no length. */
GArray *bt_path_sample(const BtPath *path);

/* Takes over `breaks`. Adds to `*samples` where the spans are too narrow for them. */
BtTrial bt_trial_run(const BtPath *path, GArray **samples, BtFitGoal goal, GArray *breaks);
void bt_trial_clear(BtTrial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtTrial, bt_trial_clear)

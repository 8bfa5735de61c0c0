/* Curves made to pass through points, or near them. Their domain is [0, 1] and they have no weights. */
#pragma once

#include "geom/curve.h"

/* The most control points that a fit makes. */
#define BT_MAX_FIT_POINTS 100000

/* How an interpolation shares its domain among the steps from point to point. */
typedef enum {
    BT_SPACING_CHORD,       /* by their lengths: truest to samples of a smooth shape */
    BT_SPACING_CENTRIPETAL, /* by the roots of their lengths: bulges least where they are uneven */
} BtSpacing;

/* The curve through the points in order, starting at the first; periodic if `closed`. A point that repeats
 * the one before it, or on a closed curve the first, counts once. The degree falls if there are too few
 * points for it. `parameters`, unless NULL, gets where the curve passes each of the `count` points. Fails if
 * there are no two different points, or three for a closed curve. */
BtCurve *bt_curve_interpolate(const BtVec3 *points, int count, int degree, bool closed, BtSpacing spacing,
                              double *parameters, GError **error);

typedef struct {
    int degree;
    bool periodic;    /* only for what ends where it starts */
    int count;        /* exactly this many control points, which must suit the degree; or if 0… */
    double tolerance; /* …as few as stay within this distance */
} BtFitGoal;

/* A continuous function to fit. Embed it at the start of a struct that holds what `point` needs. */
typedef struct BtPath {
    BtVec3 (*point)(const struct BtPath *path, double at);
    const double *samples; /* rising parameters from start to end, close enough to miss no feature */
    const bool *corners;   /* by sample, or NULL: where the fit must pass, and may turn sharply */
    int n_samples;
    BtVec3 tangents[2]; /* unit directions to keep at the start and end, or zero */
    bool keeps_pace;    /* the fit starts from the path's own parameters, not from its length */
} BtPath;

/* Least squares, with the knots placed where the error is. An open fit keeps both ends. `deviation`, unless
 * NULL, gets the greatest distance of a sample from the curve. */
BtCurve *bt_curve_fit_path(const BtPath *path, BtFitGoal goal, double *deviation, GError **error);

/* Fits another curve, and keeps its corners where the goal allows. `deviation` is between the two shapes. */
BtCurve *bt_curve_fit_curve(const BtCurve *curve, BtFitGoal goal, double *deviation, GError **error);

/* Whether the kink at one of the curve's `breaks` deserves a corner: it is sharp and more than noise, or
 * rounding it off would take many knots. */
bool bt_fit_keeps_corner(const BtCurve *curve, const GArray *breaks, int index, double tolerance);

/* Says that the tolerance is out of reach. */
void bt_fit_fail(double tolerance, GError **error);

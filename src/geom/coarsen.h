/* Fewer knots or a lower degree, with the least change: least squares at equal parameters, which is exact
 * whenever the smaller basis can hold the shape. Clamped ends and corners stay where they are. */
#pragma once

#include "geom/distance.h"

/* `guess` with its `loose` points and their weights moved to follow `target`, which has the same parameters.
 */
BtCurve *bt_curve_follow(const BtCurve *guess, const bool *loose, const BtCurve *target);

/* A place for a curve to follow. */
typedef struct {
    int span; /* of the guess */
    double at, importance;
    BtVec3 point;
    double weight;
} BtFollowed;

/* The same for BtFolloweds from a shape of this size. The weights move only if it is `rational`. */
BtCurve *bt_curve_follow_samples(const BtCurve *guess, const bool *loose, const GArray *samples,
                                 bool rational, double size);

/* `dropped` has a flag for each knot: inner ones, or for a periodic basis those that bt_basis_find_knot()
 * gives. Only the points that reach over a dropped knot move, to follow `target`. A periodic curve keeps two
 * points at least; if it loses its seam, the domain starts at the next knot. */
BtCurve *bt_curve_drop_knots(const BtCurve *curve, const bool *dropped, const BtCurve *target);
BtSurface *bt_surface_drop_knots(const BtSurface *surface, BtDirection direction, const bool *dropped);
/* Removes one copy of the knot at `at`. */
BtSurface *bt_surface_remove_knot(const BtSurface *surface, BtDirection direction, double at, GError **error);

/* The curve of degree `count` − 1 on `count` points, which are no more than it has. */
BtCurve *bt_curve_with_few_points(const BtCurve *curve, int count);
/* Knots are added if the shape would otherwise move by more than `tolerance`, which may be INFINITY. */
BtSurface *bt_surface_lower_degree(const BtSurface *surface, BtDirection direction, int degree,
                                   double tolerance, BtNetDistance distance, GError **error);

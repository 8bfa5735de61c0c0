/* De Boor's construction of a curve's point, with every level kept. On a Bézier curve it is de Casteljau's.
 */
#pragma once

#include "geom/curve.h"

/* Level 0 holds the degree + 1 control points that count, and each next level one fewer. Point i of a level
 * lies between points i and i + 1 of the one before. */
typedef struct {
    int degree;
    int first; /* the index of the first of those control points' basis functions */
    struct {
        BtVec3 point;
        double weight;
        double share; /* α: of the second of its two, taken with their weights */
    } levels[BT_MAX_DEGREE + 1][BT_MAX_DEGREE + 1];
} BtDeBoor;

/* `t` is within the domain. Free it with g_free(). */
BtDeBoor *bt_de_boor_new(const BtCurve *curve, double t);

/* What each of the same control points gives to the point: its basis function, with the weights divided in.
 * Returns the index of the first function. */
int bt_curve_shares(const BtCurve *curve, int span, double t, double shares[BT_MAX_DEGREE + 1]);

/* How a curve turns, and whether it is flat or closed. */
#pragma once

#include "geom/curve.h"

/* Tangents that differ by no more than this, in radians, are in line. */
#define BT_SMOOTH_ANGLE 1e-6

/* The unit directions in which the curve arrives at `at` and leaves it, passing over spans where it stands
 * still. At either end, they are those of the curve's end and start. */
void bt_curve_directions(const BtCurve *curve, double at, BtVec3 *arriving, BtVec3 *leaving);
/* The angle between those two, in radians. */
double bt_curve_turn(const BtCurve *curve, double at);

/* Positive where the curve turns anticlockwise about `normal`, which is of unit length. */
double bt_curve_signed_curvature(const BtCurve *curve, double at, BtVec3 normal);
/* The point `distance` to the left of the curve, as seen from where `normal` points. */
BtVec3 bt_curve_beside(const BtCurve *curve, double at, BtVec3 normal, double distance);

typedef enum {
    BT_FLATNESS_STRAIGHT,
    BT_FLATNESS_FLAT,
    BT_FLATNESS_TWISTED,
} BtFlatness;

/* If the curve is flat, `normal` gets its plane's, on the side that the top, front and right views see. */
BtFlatness bt_curve_flatness(const BtCurve *curve, BtVec3 *normal);

BtVec3 bt_curve_start(const BtCurve *curve);
BtVec3 bt_curve_end(const BtCurve *curve);
/* Of its domain. */
static inline BtVec3 bt_curve_middle(const BtCurve *curve)
{
    return bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), 0.5));
}
/* Whether it ends where it starts, but for rounding. */
bool bt_curve_is_closed(const BtCurve *curve);
/* Whether it is periodic, or closes without a corner. */
bool bt_curve_is_loop(const BtCurve *curve);
/* The distance below which two of its points cannot be told apart. */
double bt_curve_noise(const BtCurve *curve);

/* In radians, from 0 to π. */
static inline double bt_angle_between(BtVec3 a, BtVec3 b)
{
    return atan2(bt_vec3_length(bt_vec3_cross(a, b)), bt_vec3_dot(a, b));
}

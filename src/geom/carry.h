/* The surface of a curve that an affine motion carries along. Each control point of the curve is a fixed
 * blend of the motion's four columns, so only those are fitted, and the curve itself stays exact. */
#pragma once

#include "geom/surface.h"

/* Embed it at the start of a struct that holds what `at` needs. */
typedef struct BtMotion {
    BtAffine (*at)(const struct BtMotion *motion, double t); /* continuous over [0, 1] */
    /* Over [0, 1]. The fit has its knots and weights, so whatever they can hold comes out exact. The motion
     * may be one order less smooth than they allow. */
    const BtCurve *guide;
} BtMotion;

/* u is the parameter of `profile` and v the motion's. `drawn_in` maps the motion's own coordinates to those
 * of the profile. A `tolerance` of 0 stands for 1e-4 of the profile's size. `deviation` gets the greatest
 * distance found from the true surface. */
BtSurface *bt_surface_carry(const BtCurve *profile, const BtAffine *drawn_in, const BtMotion *motion,
                            double tolerance, double *deviation, GError **error);

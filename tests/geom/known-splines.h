/* Splines whose shapes are known exactly, the textbook definition of any other, and checks to compare them.
 */
#pragma once

#include "geom/surface.h"

#define check_near(got, expected, tolerance) g_assert_cmpfloat_with_epsilon(got, expected, tolerance)
#define check_point(got, expected, tolerance) \
    g_assert_cmpfloat(bt_vec3_distance(got, expected), <=, tolerance)

/* The curves in these two have the default knots. */
BtCurve *known_bezier(int count, const BtVec3 *points, const double *weights);
BtCurve *known_polyline(int count, const BtVec3 *points);
BtSurface *known_patch(int rows, int columns, const BtVec3 *points);
/* The quarter of the unit circle from (1, 0) to (0, 1), with weights 1, 1, 2. */
BtCurve *known_arc(void);
/* Anticlockwise in the xy plane. */
BtCurve *known_circle(BtVec3 center, double radius);
/* A profile in the xy plane, turned about the y axis along u. It faces outward if the profile runs up. */
BtSurface *known_revolution(const BtCurve *profile);
/* About the y axis. */
BtSurface *known_torus(double major, double minor);

/* By Cox and de Boor's recurrence over all functions, for a parameter short of the domain's end. */
BtVec3 textbook_curve_point(const BtCurve *curve, double t);
BtVec3 textbook_surface_point(const BtSurface *surface, double u, double v);

/* The point at these fractions of the domain. */
BtVec3 curve_point_at_fraction(const BtCurve *curve, double fraction);
BtVec3 surface_point_at_fractions(const BtSurface *surface, double s, double t);

/* Turned aslant, then scaled and moved as the `index`-th of N_PLACEMENTS ways that must not matter. */
#define N_PLACEMENTS 4
BtAffine known_placement(int index);

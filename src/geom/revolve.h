/* The exact surfaces of a curve that turns about an axis or slides along a line. */
#pragma once

#include "geom/surface.h"

/* u runs round the axis, from 0 to 1, and v is the profile's parameter. It faces away from the axis: u runs
 * backwards where it would not. `degrees` is right-handed and at most 360 in size. */
BtSurface *bt_surface_revolve(const BtCurve *profile, BtVec3 origin, BtVec3 axis, double degrees,
                              GError **error);
/* From `start` degrees through `degrees` more, which may be several turns, whichever way it then faces.
 * `axis` is of unit length. */
BtSurface *bt_surface_turn(const BtCurve *profile, BtVec3 origin, BtVec3 axis, double start, double degrees);
/* u is the profile's parameter, and v runs from 0 to 1. */
BtSurface *bt_surface_slide(const BtCurve *profile, BtVec3 by);
/* A whole turn anticlockwise about the z axis, whichever way it then faces. */
BtSurface *bt_surface_new_turned(const BtCurve *profile);

/* u is the profile's parameter, backwards if a closed one would face inward, and v runs from 0 to 1. */
BtSurface *bt_surface_extrude(const BtCurve *profile, BtVec3 by, GError **error);

bool bt_profile_check(const BtCurve *profile, GError **error);

/* The surfaces of a profile that travels along one rail or two. u is the profile's parameter and v runs from
 * 0 to 1 along the rails. For `tolerance` and `deviation`, see bt_surface_carry(). */
#pragma once

#include "geom/surface.h"

typedef struct {
    double twist; /* in degrees, over the whole rail */
    double scale; /* the profile's size at the far end over that at the near end */
    bool place;   /* the profile is first moved to the rail's start, square to it */
    double tolerance;
} BtSweep;

/* The profile keeps its place and attitude beside the rail. Corners of the rail are mitred. */
BtSurface *bt_surface_sweep(const BtCurve *profile, const BtCurve *rail, BtSweep sweep, double *deviation,
                            GError **error);

/* The profile turns and grows so that it stays on both rails: by its ends, or if it is closed, by the points
 * that are nearest to them. */
BtSurface *bt_surface_birail(const BtCurve *profile, const BtCurve *const rails[2], double tolerance,
                             double *deviation, GError **error);

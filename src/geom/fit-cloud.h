/* Least-squares curves and surfaces near measured points. */
#pragma once

#include "geom/fit.h"
#include "geom/surface.h"

#define BT_MAX_FITTED_SIDE 64

/* The points are in order. `corners`, by point or NULL, are where the curve passes and may turn. `deviation`
 * gets the greatest distance of a point. */
BtCurve *bt_curve_fit_measured(const BtVec3 *points, const bool *corners, int count, BtFitGoal goal,
                               double *deviation, GError **error);

/* A sheet over the rectangle that holds the points in the plane that suits them best. They are in any order.
 * The goal's count is along the longer side. `deviation` is measured along that plane's normal. */
BtSurface *bt_surface_fit_cloud(const BtVec3 *points, int count, BtFitGoal goal, double *deviation,
                                GError **error);

/* Tight bounds: of the shape itself, not of its control points, to 1e-10 of its size. */
#pragma once

#include "geom/surface.h"

BtBox bt_curve_bounds(const BtCurve *curve);
BtBox bt_surface_bounds(const BtSurface *surface);

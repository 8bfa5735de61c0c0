/* Fitting a path on a surface that is known only place by place. */
#pragma once

#include "geom/surface.h"

/* Embed it at the start of a struct that holds what `place` needs. */
typedef struct BtSurfacePath {
    BtVec3 (*place)(const struct BtSurfacePath *path, double t); /* (u, v) */
    const BtSurface *surface;
    const BtBasis *basis; /* at whose knots the path may be less smooth */
    double tolerance;     /* in space */
} BtSurfacePath;

/* One coordinate of a place, brought into the domain. */
double bt_surface_confine(const BtSurface *surface, BtDirection direction, BtVec3 place);
/* The surface's point at a place that is first brought into the domain. */
BtVec3 bt_surface_point_within(const BtSurface *surface, BtVec3 place);
/* A curve in space over the basis's domain. `deviation`, unless NULL, is raised to what it reached. */
BtCurve *bt_surface_path_in_space(const BtSurfacePath *path, double *deviation);
/* A curve in (u, v): a line if that will do. */
BtCurve *bt_surface_path_in_domain(const BtSurfacePath *path, BtInterval part);

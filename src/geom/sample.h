/* A surface's points with their normals: one at a time, or many at once in vector code. */
#pragma once

#include "geom/site.h"
#include "geom/vectors.h"

typedef struct {
    BtVec3 point, normal;
} BtSurfaceSample;

/* As bt_surface_point() and bt_surface_normal(), for the price of one. */
BtSurfaceSample bt_surface_sample(const BtSurface *surface, double u, double v);
/* The same within rounding, at `count` places. `normals` may be NULL, and must be for a strip. */
void bt_surface_sample_places(const BtSurface *surface, const BtVec2 *places, int count, BtVec3 *points,
                              BtVec3 *normals, BtVectors vectors);

/* The crossing of line i in u and line j in v has the index i * stride + j in each array. */
typedef struct {
    const double *lines[2];
    int counts[2];
    size_t stride;
    BtVec3 *points;
    BtVec3 *normals; /* may be NULL */
    double *weights; /* may be NULL */
    BtVec3 origin;   /* is added to the points */
    BtVectors vectors;
} BtGrid;

/* The lines are fractions of the patch. `span` tells which net and span it is of, for the normals at poles;
 * it may be NULL if there are no normals. */
void bt_patch_sample_grid(const BtPatch *patch, const BtSite *span, const BtGrid *grid);
/* The lines are parameters in the domain, and never fall. */
void bt_surface_sample_grid(const BtSurface *surface, const BtGrid *grid);

/* Writes the `steps` + 1 fractions from 0 to 1. */
void bt_even_lines(int steps, double *lines);

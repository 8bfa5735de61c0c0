/* Finding the places in (u, v) of curves that lie on a surface.  */
#pragma once

#include "geom/curve.h"
#include "geom/face.h"

typedef struct {
    const BtSurface *surface;
    BtInterval domain[2];
    bool closed[2];
    bool is_pole[BT_EDGE_V1 + 1];
    bool is_affine;
    BtAffine to_domain; /* if it is */
    double fine;        /* how well a path is fitted, if its curve is as close to the surface */
    double near;        /* points closer than this are the same */
} BtChart;

/* `size` is that of the curves to come. */
BtChart bt_chart_new(const BtSurface *surface, double size);
/* The place on that side of the domain which is level with `place`. */
BtVec3 bt_chart_onto_edge(const BtChart *chart, BtVec3 place, BtEdge edge);
/* Whether moving the place there hardly moves its point. */
bool bt_chart_is_near_edge(const BtChart *chart, BtVec3 place, BtEdge edge);
/* Appends the curve's paths, in order. None crosses a seam or a pole. Returns how far the curve is off the
 * surface. */
double bt_chart_imprint(const BtChart *chart, const BtCurve *curve, GPtrArray *paths);

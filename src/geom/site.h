/* The shape of a net around one place: derivatives, and the limits that stand in where they vanish. */
#pragma once

#include "geom/net.h"

/* Slopes over a whole span give its normal if they stand this far above the net's noise. */
#define BT_TRUSTED_SLOPE 1e3

/* Parameters, and the span that they are reached from, which matters on a crease. */
typedef struct {
    const BtSurface *net;
    int span[2];
    double at[2];
} BtSite;

/* Confines the parameters to the domain. */
BtSite bt_site_find(const BtSurface *net, double u, double v);

/* Laid out as by bt_surface_derivatives(), or for a strip as by bt_curve_derivatives(). `noise`, unless it is
 * NULL, gets the length below which each derivative cannot be told from zero. */
void bt_site_derivatives(const BtSite *site, int order, BtVec3 *derivatives, double *noise);

BtVec3 bt_site_tangent(const BtSite *site);
BtVec3 bt_site_normal(const BtSite *site);
/* The same, and quickly wherever these derivatives are well above the net's noise. */
BtVec3 bt_site_normal_of_slopes(const BtSite *site, BtVec3 ds, BtVec3 dt, double noise);
double bt_site_curve_curvature(const BtSite *site);
BtSurfaceCurvature bt_site_surface_curvature(const BtSite *site);

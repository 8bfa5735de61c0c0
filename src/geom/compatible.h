/* Giving curves one basis, so that they can be the rows of a net. */
#pragma once

#include "geom/curve.h"

/* The same shapes, directions and paces over [0, 1], with the highest degree among them and every knot that
 * any has. Knots that differ only by rounding become one. They are periodic if all were, and else clamped.
 * Each keeps its own weights. */
GPtrArray *bt_curves_compatible(const GPtrArray *curves);

/* Compatible curves with the same weights too, at the price of a higher degree. A blend of these is as smooth
 * as they are. Where the degree would be unwieldy, they are only compatible. */
GPtrArray *bt_curves_weighed_alike(const GPtrArray *curves);

/* Whether two compatible curves have weights in proportion. */
bool bt_curves_weigh_the_same(const BtCurve *a, const BtCurve *b);

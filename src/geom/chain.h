/* Putting curves end to end, and cutting them apart. */
#pragma once

#include "geom/curve.h"

/* One clamped curve of the highest degree among them. Its domain starts as the first one's, and each keeps
 * its width. Ends that do not meet are moved to the middle; if `closed`, so are the last and the first. */
BtCurve *bt_curves_chain(const GPtrArray *curves, bool closed);

/* The parts between these parameters (double), which lie in the domain, in any order. A closed curve is not
 * cut at its seam unless that is among them. Sorts `cuts`. */
GPtrArray *bt_curve_split(const BtCurve *curve, GArray *cuts);
/* The BtIntervals of those parts. One that runs over the seam reaches past the domain. */
GArray *bt_domain_cut(BtInterval domain, GArray *cuts, bool closed);

/* The same shape over another domain. */
BtCurve *bt_curve_over(const BtCurve *curve, BtInterval domain);
BtCurve *bt_curve_new_polyline(const BtVec3 *points, int count);

/* Making trims of loops as other programs write them: out of order, with gaps, or round the whole domain. A
 * loop is a GPtrArray of BtCurve. */
#pragma once

#include "geom/surface.h"
#include "geom/trim.h"

/* The curves end to start, running as most of them did. They are in the (u, v) of `surface`, or in space if
 * that is NULL. */
GPtrArray *bt_loop_ordered(const GPtrArray *loop, const BtSurface *surface);
/* An ordered loop in (u, v) with no gaps: narrow ones are drawn shut, and lines bridge the others. `gap` is
 * raised to the widest, in space. */
GPtrArray *bt_loop_closed(const GPtrArray *loop, const BtSurface *surface, double *gap);
/* Anticlockwise. */
GPtrArray *bt_domain_loop(const BtSurface *surface);
/* Of closed loops. NULL if they only go round the domain. */
BtTrim *bt_loops_trim(const GPtrArray *loops, const BtSurface *surface);
/* The same curve, clamped, with other ends. */
BtCurve *bt_curve_with_ends(const BtCurve *curve, BtVec3 start, BtVec3 end);

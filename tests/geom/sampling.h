/* Distances by dense sampling, which shares nothing with the kernel's searches but evaluation. */
#pragma once

#include "geom/curve.h"

/* The least and the greatest distance of a point of `from` from `to`. */
BtInterval sampled_gaps(const BtCurve *from, const BtCurve *to);
/* The farthest that a point of either lies from the other. It may fall a little short. */
double sampled_distance(const BtCurve *a, const BtCurve *b);

/* Random splines for property tests: clamped, unclamped or periodic, rational or not, with uneven and
 * repeated knots. Their points lie in [−1, 1]³. */
#pragma once

#include "geom/surface.h"

BtVec3 random_point(GRand *rand);
double random_parameter(GRand *rand, const BtBasis *basis);
BtCurve *random_curve(GRand *rand, int max_degree);
BtSurface *random_surface(GRand *rand, int max_degree);

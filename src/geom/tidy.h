/* A result that should be 4 is not left as 3.999…96: numbers within rounding of a short decimal become it. */
#pragma once

#include "geom/curve.h"

/* `size` is that of the shape that the number belongs to. Nothing moves by more than 1e-12 of it. */
double bt_number_tidy(double number, double size);
BtVec3 bt_point_tidy(BtVec3 point, double size);
BtCurve *bt_curve_tidy(const BtCurve *curve);

/* The curve through points. */
#pragma once

#include "model/object.h"

/* The `points` of these fields, with one more where `curve`, which they make, is at `t`. */
BtValue *bt_interpolate_points_with(const BtRecord *fields, const BtCurve *curve, double t);

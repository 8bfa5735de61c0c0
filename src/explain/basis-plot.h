/* The plot of a spline's basis functions, as signs whose coordinates are a picture's own. */
#pragma once

#include "raster/clip.h"
#include "shade/projection.h"
#include "view/lesson.h"

/* It shows the point (x, y, 0) at the pixel (x, y). */
BtProjection bt_flat_projection(BtVec2 size);

/* The domain runs from the rectangle's left to its right, and the values from 0 at its bottom to 1 at its
 * top. The names need room above it, and with `marks_knots` the knots below. `pixel` is one in its units. */
void bt_basis_plot(BtSigns *signs, const BtBasisView *view, BtRect rect, double pixel, bool marks_knots);

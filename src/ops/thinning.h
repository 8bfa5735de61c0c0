/* Splines with some of their control points taken out, over the same domain. Points at an end shorten the
 * shape; for any other, a knot goes and its neighbours move so that the shape changes least. */
#pragma once

#include "geom/face.h"

/* `dropped` has a flag for each point, and leaves at least two. The degree falls if too few are left for it.
 */
BtCurve *bt_curve_without(const BtCurve *curve, const bool *dropped, GError **error);
/* Fails unless the dropped points form whole rows and columns, and leave two of each; or if a trim
 * would not stay in place. */
BtSurface *bt_surface_without(BtFace face, const bool *dropped, GError **error);

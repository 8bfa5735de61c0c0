/* Where a face turns away from the eye: the curves on which its normal is at right angles to the line of
 * sight. */
#pragma once

#include "geom/face.h"
#include "view/device-path.h"

/* In pixels. */
#define BT_SILHOUETTE_TOLERANCE 0.02

/* Polylines (BtCurve) whose points are on the exact silhouette. Within the window they keep to `tolerance`,
 * in the device's units. A loop that fits within a cell of the search's grid is missed. */
GPtrArray *bt_face_silhouettes(const BtFace *face, const BtLens *lens, double tolerance);

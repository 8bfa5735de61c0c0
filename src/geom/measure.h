/* Length, area and the parts of a volume, by adaptive quadrature on the exact shape. */
#pragma once

#include "geom/face.h"
#include "geom/quadrature.h"

/* To 1e-9, relative. */
double bt_curve_length(const BtCurve *curve);
/* To 1e-7, relative. */
double bt_face_area(const BtFace *face);
/* Over the kept part. What is signed is positive where the outside looks away from the apex, so the faces of
 * a closed shell add up to its volume, or to a solid angle of 4π from inside it and none from outside. */
BtIntegral bt_face_integral(const BtFace *face, BtIntegrand integrand, BtVec3 apex);

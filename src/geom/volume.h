/* The volume that a set of surfaces encloses. */
#pragma once

#include "geom/face.h"

/* False unless the faces together close: each edge meets others within `tolerance`, or collapses to a point.
 * Faces of one shell that face the wrong way are turned; an inward shell within another is a cavity. */
bool bt_faces_volume(const BtFace *faces, int n_faces, double tolerance, double *volume);

/* Faces that do not meet themselves, as other programs' solids need them. */
#pragma once

#include "geom/face.h"

/* An empty array that owns the surfaces and trims of its BtFaces. */
GArray *bt_faces_new(void);
/* Appends the face, or its halves along each direction in which it lies on both sides of a seam. */
void bt_face_unseam(const BtFace *face, GArray *faces);

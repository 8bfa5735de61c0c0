/* Lists of faces, and trims, for the tests of what is made from several. */
#pragma once

#include "geom/face.h"

/* An array of BtFace that owns their surfaces and trims. */
GArray *faces_new(void);
/* These take what they are given. */
void faces_add(GArray *faces, BtSurface *surface, bool flipped);
void faces_add_trimmed(GArray *faces, BtSurface *surface, BtTrim *trim);
/* Its parameters run from 0 to 1 along `u` and `v`. */
BtSurface *known_rectangle(BtVec3 corner, BtVec3 u, BtVec3 v);
/* The top comes last. */
void faces_add_cube(GArray *faces, BtVec3 corner, double size, bool inward);
GArray *faces_placed(const GArray *faces, const BtAffine *map);

/* Each curve is a loop. The list ends with NULL. */
BtTrim *trim_of(BtCurve *first, ...) G_GNUC_NULL_TERMINATED;

/* Surfaces with known shapes, and scenes of them, for the tracer's tests and benchmark. */
#pragma once

#include "support/support.h"

/* About the z axis, facing outward, in sixteen rational patches. */
BtSurface *bt_test_torus(double major, double minor);
/* A bumpy sheet over the unit square, with weights from 1 to `heaviest`. */
BtSurface *bt_test_sheet(GRand *rand, const BtBasis basis[2], double bumps, double heaviest);
BtVec3 bt_test_direction(GRand *rand);

/* The JSON of a plain surface object. `more` is further members, each after a comma. */
char *bt_test_surface_json(const char *id, const BtSurface *surface, const char *more);
/* The JSON of a vector, by value. */
typedef struct {
    char text[104];
} BtVectorText;
BtVectorText bt_test_vector_text(BtVec3 vector);

/* A model from the members that follow its version. */
BtLoaded *bt_test_load_members(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Glass, a mirror, a sphere and a curve over a shiny floor, some 10 units across before `scale` and `shift`.
 */
BtLoaded *bt_test_still_life(double scale, BtVec3 shift);

/* The scene after an edit that raises the middle control point of its first object, a plain surface. */
BtScene *bt_test_lift_middle_point(const BtScene *scene, double by);

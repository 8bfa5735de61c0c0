/* Affine maps: the top three rows of a homogeneous 4×4 matrix that acts on column vectors. */
#pragma once

#include "geom/vec.h"

typedef struct {
    double m[3][4];
} BtAffine;

BtAffine bt_affine_identity(void);
BtAffine bt_affine_translation(BtVec3 by);
BtAffine bt_affine_scaling(BtVec3 origin, BtVec3 factors);
/* Right-handed. Multiples of 90° are exact. `axis` and `normal` need not be unit length. */
BtAffine bt_affine_rotation(BtVec3 origin, BtVec3 axis, double degrees);
BtAffine bt_affine_reflection(BtVec3 origin, BtVec3 normal);
/* Slides each point in the direction `along` by `factor` times its distance from `origin` in the direction
 * `across`. The two must be at right angles, but need not be unit length. */
BtAffine bt_affine_shear(BtVec3 origin, BtVec3 along, BtVec3 across, double factor);
/* The map that takes the world's origin and axes to these. */
BtAffine bt_affine_from_frame(BtVec3 origin, BtVec3 x, BtVec3 y, BtVec3 z);

/* `first`, then `second`: the product second · first. */
BtAffine bt_affine_then(const BtAffine *first, const BtAffine *second);
/* Column 0, 1 or 2 is the image of that axis, and column 3 of the origin. */
BtVec3 bt_affine_column(const BtAffine *map, int index);
/* The map of the world that does what `map` does in the coordinates of `frame`, a rigid motion. */
BtAffine bt_affine_in_frame(const BtAffine *map, const BtAffine *frame);
/* False if the map is singular, judged relative to its own scale. */
bool bt_affine_invert(const BtAffine *map, BtAffine *inverse);
bool bt_affine_is_singular(const BtAffine *map);
double bt_affine_determinant(const BtAffine *map);
bool bt_affine_equal(const BtAffine *a, const BtAffine *b);
bool bt_affine_is_identity(const BtAffine *map);
/* The factor by which the map scales every length, or 0 if it does not scale them all alike. */
double bt_affine_uniform_scale(const BtAffine *map);
/* No length grows by more than this factor. */
double bt_affine_stretch(const BtAffine *map);

BtVec3 bt_affine_point(const BtAffine *map, BtVec3 point);
BtVec3 bt_affine_vector(const BtAffine *map, BtVec3 vector);
/* The unit normal of the mapped plane, on the image of the same side; zero if the plane collapses. */
BtVec3 bt_affine_normal(const BtAffine *map, BtVec3 normal);

/* A leaf is a piece of a patch small enough to be a gently curved height field in a skewed box.
 *
 * Three quadratics over the box's floor estimate the piece's height and its two parameters. Their error
 * bounds turn the piece into a thin curved shell, which tells nearly every ray whether and about where it
 * hits before the patch is evaluated at all. */
#pragma once

#include "geom/bezier.h"

/* The multiples of 1, x, y, x², xy and y². */
#define BT_QUADRATIC_TERMS 6

/* The error bounds are tested up to this roughness. */
#define BT_ROUGHEST_LEAF 0.45

typedef enum {
    BT_FIELD_U, /* −1 to 1 across the leaf */
    BT_FIELD_V,
    BT_FIELD_HEIGHT,
    BT_N_FIELDS,
} BtField;

typedef struct {
    BtAffine to_box;    /* the piece lies within [−1, 1]³, its normal along +z */
    double fineness[3]; /* how many of the box's units are in one of the piece's, along each of its axes */
    double fields[BT_N_FIELDS][BT_QUADRATIC_TERMS];
    double gradients[BT_N_FIELDS][2]; /* bounds on their slopes along x and y */
    double errors[BT_N_FIELDS];       /* the height's is infinite if the piece is no height field */
    double slope_errors[2];           /* of the height, along x and y */
    double steepest[2];               /* bounds on the true slopes along those */
    double roughness;                 /* the slope's error as an angle in space */

} BtLeafFit;

/* `points` are the piece's, with their weights divided out. The box and the error bounds allow for rays that
 * are off by `margin`. */
BtLeafFit bt_leaf_fit(const BtPatch *piece, const BtVec3 *points, double margin);

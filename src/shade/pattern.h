/* Solid textures. data/shaders/pattern.glsl holds the same formulas. */
#pragma once

#include "geom/affine.h"
#include "model/look.h"

/* From the world to the pattern's own space, where its features have size 1 and its axis is z. */
BtAffine bt_pattern_space(const BtMaterial *material);

/* The share of the second colour, averaged over a box of size `blur` about `at`, both in that space. */
double bt_pattern_share(BtPatternKind kind, BtVec3 at, BtVec3 blur);

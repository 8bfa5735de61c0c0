/* Taking objects out of one model and into another. */
#pragma once

#include "ops/family.h"

/* A model of its own, with the targets (an array of int) where they are in the world, their members, the
 * inputs that these need and the materials of them all. */
BtDocument *bt_excerpt_new(const BtScene *scene, const GArray *targets, GError **error);

/* Adds every object of `source` in the units of the model being worked on. An object whose name is taken gets
 * another, and so does a material whose name is taken by a different one. */
bool bt_work_merge(BtWork *work, const BtDocument *source, GError **error);

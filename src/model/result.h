/* Evaluating one object. Private to this layer. */
#pragma once

#include "model/scene.h"

/* `inputs` are in world coordinates. The object's type reads them in the coordinates that `frame` maps to the
 * world's, and `world` maps what it makes. */
BtResult *bt_result_new(const BtObject *object, const BtAffine *world, const BtInputs *inputs,
                        const BtAffine *frame);

/* Whether bt_result_new() would give the same again, provided that the inputs are the same. */
bool bt_result_is_current(const BtResult *result, const BtObject *object, const BtAffine *world,
                          const BtAffine *frame);

/* One that has no shapes, for this cause. It is never current. */
BtResult *bt_result_new_refused(const BtObject *object, const BtAffine *world, const BtAffine *frame,
                                const char *cause);

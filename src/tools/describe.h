/* Objects and lights in a few translated words. */
#pragma once

#include "model/scene.h"

/* What kind of thing it is, then on a second line a spline's degree and size. */
char *bt_describe_result(const BtResult *result);
/* Why a construction failed, or else how many parts it has and how exact they are. */
char *bt_describe_building(const BtResult *result, BtUnits units);
/* Names the first construction that could be built `before` and no longer can, and why; NULL if there is
 * none. */
char *bt_describe_breakage(const BtScene *before, const BtScene *after);
/* Its id, or else its kind. */
const char *bt_describe_light(const BtRecord *light);

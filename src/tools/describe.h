/* Objects and lights in a few translated words. */
#pragma once

#include "model/scene.h"

/* What kind of thing it is, then on a second line a spline's degree and size, or why a construction failed.
 */
char *bt_describe_result(const BtResult *result);
/* Its id, or else its kind. */
const char *bt_describe_light(const BtRecord *light);

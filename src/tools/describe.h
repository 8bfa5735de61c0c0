/* Objects and lights in a few translated words. */
#pragma once

#include "ops/operation.h"

/* What kind of thing it is, then on a second line a spline's degree and size. */
char *bt_describe_result(const BtResult *result);
/* Why a construction failed, or else how many parts it has and how exact they are. */
char *bt_describe_building(const BtResult *result, BtUnits units);
/* Its help, less what that says of the order of an object's parts and edges, which only scripts need. */
char *bt_operation_summary(const BtOperation *operation);
/* Its id, or else its kind. */
const char *bt_describe_light(const BtRecord *light);

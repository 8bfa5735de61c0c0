/* Objects and lights in a few translated words. */
#pragma once

#include "tools/selection.h"

/* What kind of thing it is, then on a second line a spline's degree and size. */
char *bt_describe_result(const BtResult *result);
/* Why a construction failed, or else how many parts it has and how exact they are. */
char *bt_describe_building(const BtResult *result, BtUnits units);
/* Names the first construction that could be built `before` and no longer can, and why; NULL if there is
 * none. */
char *bt_describe_breakage(const BtScene *before, const BtScene *after);
/* Its id, or else its kind. */
const char *bt_describe_light(const BtRecord *light);
/* How many points are selected, or if it is only this one of `result`, which it is. */
char *bt_describe_points(const BtSelection *selection, const BtResult *result, int point);
/* For a screen reader: the object, or the point and where it is, or how many there are. */
char *bt_describe_selection(const BtSelection *selection, const BtScene *scene);

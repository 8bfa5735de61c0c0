/* Places that people type while they draw. */
#pragma once

#include "model/document.h"
#include "model/views.h"

/* A drawing plane's directions, of unit length; `normal` is right × up. */
typedef struct {
    BtVec3 right, up, normal;
} BtDrawingAxes;

BtDrawingAxes bt_drawing_axes(BtPlane plane);

/* Whether such text can begin with this character. */
bool bt_coordinates_start_with(gunichar character);
/* Whether the text is one number, and no place. */
bool bt_coordinates_are_bare(const char *text);

/* Reads "10,20" or "30<45" in the drawing plane, or in the world "10,20,5", "30<45,10" (cylindrical) or
 * "30<45<20" (spherical). After "@" it counts from `from`, which may be NULL. Each number is a quantity. */
bool bt_coordinates_parse(const char *text, BtPlane plane, BtUnits units, const BtVec3 *from, BtVec3 *place,
                          GError **error);

/* Constructions: object types that are made from other objects, and how they read them. */
#pragma once

#include "model/scene.h"

/* The base of a construction's schema: what every object has, and `frame`. A construction must give the
 * same result, moved, when its inputs and its places, lengths and directions are turned, shifted or scaled
 * alike; `frame` takes up mirrors and stretches. */
extern const BtSchema bt_construction_schema;

/* By BtDirection, ending with a NULL word. */
extern const BtChoice bt_direction_choices[];
/* By BtEdge − 1, ending with a NULL word. */
extern const BtChoice bt_edge_choices[];

/* The BtShapes that the parameter `name` refers to, in order: all of an object's, one part, or an edge as a
 * curve. Fails unless they are of the parameter's `input` kind and number from its `min` to its `max`. */
GArray *bt_inputs_shapes(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error);
/* The same as an array that owns its BtCurves. */
GPtrArray *bt_inputs_curves(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error);
BtCurve *bt_inputs_curve(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error);

/* Appends the shapes of `result` that `reference` picks. */
bool bt_result_pick(const BtResult *result, BtReference reference, GArray *shapes, GError **error);

/* The map to the world from the coordinates of the places and directions among the object's parameters. */
BtAffine bt_result_parameter_map(const BtResult *result);

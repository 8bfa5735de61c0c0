/* Filling the input parameters among a construction's fields. */
#pragma once

#include "tools/selection.h"

/* The parameter's references, as an array of BtReference that borrows their ids. */
GArray *bt_input_list(const BtValue *value);
/* NULL if there are none. */
BtValue *bt_input_list_value(const GArray *references);
/* The index of the reference, or −1. `value` may be NULL. */
int bt_input_list_find(const BtValue *value, BtReference reference);
/* Whether any input parameter refers to the object. */
bool bt_inputs_name(const BtRecord *fields, const char *id);
/* Such as "hull, part 2, edge u0". */
char *bt_reference_text(BtReference reference);

/* Whether the parameter needs more shapes, and whether it can take more. */
bool bt_input_is_short(const BtScene *scene, const BtRecord *fields, const BtParam *param);
bool bt_input_has_room(const BtScene *scene, const BtRecord *fields, const BtParam *param);
/* Whether the parameter takes the whole of the object. */
bool bt_input_takes(const BtParam *param, const BtResult *result);
/* To the whole object, or to its first part if the parameter takes only one. It borrows the id. */
BtReference bt_input_reference(const BtParam *param, const BtResult *result);

/* Takes the reference out if it is there; otherwise adds it, in place of the last if there is no room. */
void bt_input_toggle(const BtScene *scene, BtRecord *fields, const BtParam *param, BtReference reference);
/* Deals the selected objects out to the parameters, in the order selected. */
void bt_inputs_fill(const BtScene *scene, BtRecord *fields, const BtSelection *selection);
/* The BtShapes of a parameter, or of the first, as far as they exist. */
GArray *bt_input_shapes(const BtScene *scene, const BtRecord *fields, const BtParam *param);
GArray *bt_inputs_leading_shapes(const BtScene *scene, const BtRecord *fields);

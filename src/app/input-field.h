/* One input parameter of a construction: a row for each reference, with buttons to go to it, move it and take
 * it out, and a button to pick others.
 *
 * It emits "edited" with the new BtValue, or with NULL when no reference is left. */
#pragma once

#include <adwaita.h>

#include "model/param.h"

#define BT_TYPE_INPUT_FIELD (bt_input_field_get_type())
G_DECLARE_FINAL_TYPE(BtInputField, bt_input_field, BT, INPUT_FIELD, GtkBox)

GtkWidget *bt_input_field_new(const BtParam *param);
/* `value` may be NULL. While `picking`, a form is open, which may be left without inputs for a time. */
void bt_input_field_show(BtInputField *self, const BtValue *value, bool picking);

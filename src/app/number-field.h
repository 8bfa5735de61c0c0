/* An entry for one number, which takes arithmetic and units and steps with the arrow keys.
 *
 * It emits "edited" when the user has given a new value: on Enter, on leaving it, or while typing if it is
 * live. */
#pragma once

#include <gtk/gtk.h>

#include "model/document.h"

#define BT_TYPE_NUMBER_FIELD (bt_number_field_get_type())
G_DECLARE_FINAL_TYPE(BtNumberField, bt_number_field, BT, NUMBER_FIELD, GtkEntry)

typedef struct {
    BtQuantity quantity;
    BtUnits units;
    int digits;        /* shown; the value keeps all of its own until the user types */
    bool whole;        /* the arrow keys step by one */
    bool may_be_empty; /* an empty field gives NAN */
    bool live;
} BtNumberFormat;

/* NAN shows as an empty field. Text that the user is typing stays. */
void bt_number_field_show(BtNumberField *self, double value, BtNumberFormat format);
double bt_number_field_value(BtNumberField *self);

/* What people type into a number field: arithmetic, with units. */
#pragma once

#include "model/document.h"

/* Reads "12.5", "12,5", "25.4/2", "(1 + 2)*3", "3in" or "1ft + 2in". A length comes back in `units`,
 * an angle ("90", "90°", "1.5rad") in degrees. */
bool bt_quantity_parse(const char *text, BtQuantity quantity, BtUnits units, double *number, GError **error);

/* Which curve plays which part in a loft or a sweep, as far as their places tell. */
#pragma once

#include "tools/selection.h"

/* For fields that were filled from `selection`. One that was built up in an order of its own is left alone;
 * a box, or Select All, gives the document's order, which says nothing. */
void bt_inputs_arrange(const BtScene *scene, BtRecord *fields, const BtSelection *selection);

/* Where a loft's sections stand in a row but for the last, this moves that one to its place in the row. */
void bt_inputs_seat_last(const BtScene *scene, BtRecord *fields);
